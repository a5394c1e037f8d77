"""The saved results, as Markdown, and whether they keep the promises of docs/stores.md."""

from collections import Counter

from tests.soak.run import SETUPS

_LISTS = ("faults", "counts", "repeats", "lost", "losses", "cut_short", "errors", "server_errors")


def breaches(name, result):
    allowed = SETUPS[name].may_lose
    for phase, count in result["lost"].items():
        if phase not in allowed:
            yield f"{count} acknowledged moves were lost at: {phase}"
    if result["doubled"]:
        yield f"{result['doubled']} moves were doubled"
    unexpected = result["errors"] | result["server_errors"] | ({} if allowed else result["losses"])
    for what, count in unexpected.items():
        yield f"{count} × {what}"


def markdown(results):
    lines = [
        "| Set-up | Faults | Acknowledged moves | Lost | Doubled | Events | Other errors |",
        "| --- | --: | --: | --: | --: | --: | --: |",
    ]
    rows = {f"`{name}`": _figures(result) for name, result in results.items()}
    rows["All"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    lines += [f"| {name} | {' | '.join(f'{n:,}' for n in row)} |" for name, row in rows.items()]
    for name, result in results.items():
        lines += ["", f"`{name}`, in {result['seconds']} s:", ""]
        lines += [f"- {kind}: {_listed(result[kind])}" for kind in _LISTS if result[kind]]
    return "\n".join(lines)


def _figures(result):
    total = {kind: Counter(result[kind]).total() for kind in _LISTS}
    moves, events = result["counts"]["moves"], result["counts"]["events"]
    errors = total["errors"] + total["server_errors"]
    return [total["faults"], moves, total["lost"], result["doubled"], events, errors]


def _listed(counts):
    return "; ".join(f"{what} {count:,}" for what, count in counts.items())
