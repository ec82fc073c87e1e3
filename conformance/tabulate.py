"""Prints two JSON reports of `shardcheck conform` side by side, as a Markdown table.

The `ops` suite gets a row for each family of ops, and every other suite one row. Only cases that
both reports have are counted.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

# A column, and the outcomes that it counts.
COLUMNS = {
    "right": ["right"],
    "refused": ["refused"],
    "crashed or hung": ["crashed", "hung"],
    "wrong": ["wrong", "invalid-ir"],
    "not judged": ["inconclusive", "our-fault"],
}


def cases_of(path: str) -> dict[str, dict[str, Any]]:
    try:
        return {case["name"]: case for case in json.loads(Path(path).read_text())["cases"]}
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise argparse.ArgumentTypeError(f"{path} is no report of conform: {error}") from error


def line(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theirs", type=cases_of, help="the report on another compiler")
    parser.add_argument("ours", type=cases_of, help="the report on our passes")
    reports = parser.parse_args()

    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    ours_right: Counter[str] = Counter()
    for name in reports.theirs.keys() & reports.ours.keys():
        case = reports.theirs[name]
        suite = name.split("/")[0]
        for row in (f"ops: {case['family']}" if suite == "ops" else suite), "**all**":
            outcomes[row][case["outcome"]] += 1
            ours_right[row] += reports.ours[name]["outcome"] == "right"

    print(line("suite", "cases", *COLUMNS, "ours: right"))
    print(line("---", *["---:"] * (len(COLUMNS) + 2)))
    for row in sorted(outcomes, key=lambda row: (row == "**all**", ":" not in row, row)):
        counts = [sum(outcomes[row][outcome] for outcome in column) for column in COLUMNS.values()]
        print(line(row, outcomes[row].total(), *counts, ours_right[row]))


if __name__ == "__main__":
    main()
