import { usePicker } from "../choosing/picker";
import { Flag } from "./pieces";
import { useTable } from "./table";
import { words } from "./words";

/** The score and the round, and how near each is to ending the match. */
export function Standing() {
  const { components, view, news } = useTable();
  const say = words();
  const { rounds, winningLead, steps } = components.catalog;
  const step = steps.find(({ id }) => id === view.step);
  const round = say.round(view.round, rounds);
  const lead = view.axisPoints - view.alliesPoints;
  const leader = lead < 0 ? "allies" : "axis";
  const leading = lead ? say.lead(components.name("teams", leader), Math.abs(lead), winningLead) : say.level;
  const detail = {
    title: round,
    kind: step?.name,
    lines: [step?.description, leading, say.endings(winningLead, rounds)],
  };
  const points = (team: string, total: number) => (
    <span class="points" data-team={team}>
      <span>{components.name("teams", team)}</span>
      <strong>
        {total}
        {news.gainOf(team) !== 0 && <small>{news.gainOf(team).toLocaleString("en", { signDisplay: "always" })}</small>}
      </strong>
    </span>
  );
  return (
    <div class="standing" {...usePicker().about(detail)}>
      {points("axis", view.axisPoints)}
      <span class="moment">
        <strong>{round}</strong>
        <span>
          {view.activeCountry && <Flag country={view.activeCountry} team={components.teamOf(view.activeCountry)} />}{" "}
          {step?.name}
        </span>
      </span>
      {points("allies", view.alliesPoints)}
      <span class="lead" data-team={leader} style={{ "--lead": Math.min(1, Math.abs(lead) / winningLead) }}>
        {leading}
      </span>
    </div>
  );
}
