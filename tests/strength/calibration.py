"""How often positions are won, by the tenth in which `search` rated them."""

from statistics import mean

from matplotlib.figure import Figure

from turnkeeper_client.reports.estimates import share

TENTHS = range(10)
TOLERANCE = 0.05


def tenths(matches):
    """For each tenth, the mean rating and the share won. The intervals come from resampling whole matches."""
    rows = []
    for tenth in TENTHS:
        found = [
            [(value, match.result_of(team)) for team, value in match.forecasts if min(int(10 * value), 9) == tenth]
            for match in matches
        ]
        if any(found):
            won = share((round(2 * sum(result for _, result in each)), 2 * len(each)) for each in found if each)
            rows.append((mean(value for each in found for value, _ in each), won))
    return rows


def draw(curves, path):
    """`curves` has the rows of `tenths` by title."""
    figure = Figure(figsize=(4.2 * len(curves), 4.2), layout="constrained")
    for axes, (title, rows) in zip(figure.subplots(1, len(curves), squeeze=False)[0], curves.items(), strict=True):
        band = [-100 * TOLERANCE, 100 - 100 * TOLERANCE], [100 * TOLERANCE, 100 + 100 * TOLERANCE]
        axes.fill_between([0, 100], *band, color="#d9e8e1", label="Within 5 points")
        rated, won = [100 * rating for rating, _ in rows], [100 * won.value for _, won in rows]
        errors = [
            [100 * max(gap, 0) for gap in side]
            for side in zip(*((w.value - w.low, w.high - w.value) for _, w in rows), strict=True)
        ]
        axes.errorbar(rated, won, errors, fmt="o", color="#2a7f62", label="A tenth, with its 95% interval")
        axes.set(title=title, xlabel="Rated, %", ylabel="Won, %", xlim=(0, 100), ylim=(0, 100))
        axes.legend(loc="upper left", frameon=False)
    figure.savefig(path, dpi=90)
