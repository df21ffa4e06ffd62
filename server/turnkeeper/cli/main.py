"""The command and its subcommands."""

from typing import Any

import click
from click.exceptions import NoArgsIsHelpError

from turnkeeper import version
from turnkeeper.cli.host import host
from turnkeeper.cli.keys import api_keys, keys
from turnkeeper.cli.play import play
from turnkeeper.cli.review import review
from turnkeeper.cli.serve import serve
from turnkeeper.cli.show import show
from turnkeeper.cli.stats import stats
from turnkeeper.cli.tournament import tournament
from turnkeeper.cli.verify import verify
from turnkeeper.service.keys.key_files import KeyFileError


class _Commands(click.Group):
    """Ends any subcommand with a message, not a traceback, when a file or the terminal is at fault.

    A message can quote a file or an argument, so its control characters are escaped.
    """

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (BrokenPipeError, NoArgsIsHelpError):
            raise  # click ends quietly, as `| head` expects, or prints the help.
        except click.UsageError as error:
            raise click.UsageError(_printable(error.format_message()), error.ctx) from None
        except (click.ClickException, KeyFileError, OSError) as error:
            raise click.ClickException(_printable(str(error))) from None
        except UnicodeEncodeError as error:
            text = error.object[error.start : error.end]
            raise click.ClickException(f"{text!a} is not {error.encoding} text; set the terminal to UTF-8") from None


def _printable(message: str) -> str:
    from turnkeeper_client.text import printable  # Only now, since the module loads protobuf.

    return printable(message)


@click.group(
    cls=_Commands,
    commands=[serve, host, keys, api_keys, play, verify, show, review, stats, tournament],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(version.VERSION, message=f"turnkeeper %(version)s ({version.KIND})")
def main() -> None:
    """A referee for 7 Wonders Duel and Quartermaster General."""
