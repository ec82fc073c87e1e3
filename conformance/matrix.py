"""Prints JSON reports of `shardcheck conform --against xla` as one Markdown table.

Each report gets a column, and each op or motif a row. Those that every report has all right share
a paragraph below the table.
"""

import argparse
from collections import Counter, defaultdict

from tabulate import cases_of, line

OUTCOMES = ("right", "wrong", "crashed", "hung", "invalid-ir", "refused", "inconclusive")


def cell(counts: Counter[str]) -> str:
    texts = {outcome: f"{counts[outcome]} {outcome}" for outcome in OUTCOMES if counts[outcome]}
    return ", ".join(f"**{text}**" if key == "wrong" else text for key, text in texts.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", type=cases_of, metavar="REPORT")
    reports = parser.parse_args().reports

    rows: dict[str, list[Counter[str]]] = defaultdict(lambda: [Counter() for _ in reports])
    titles = []
    for column, cases in enumerate(reports):
        compilers = {(c["release"], c["partitioner"]) for c in cases.values() if "release" in c}
        if len(compilers) != 1:
            parser.error(f"report {column + 1} is not of one release and one partitioner")
        titles.append(", ".join(*compilers))
        for name, case in cases.items():
            for row in f"`{name.split('/')[1]}`", "**all**":
                rows[row][column][case["outcome"]] += 1

    plain = sorted(row for row in rows if all(set(counts) == {"right"} for counts in rows[row]))
    print(line("op or motif", *titles))
    print(line(*["---"] * (len(reports) + 1)))
    for row in sorted(rows):
        if row == "**all**" or row not in plain:
            print(line(row, *map(cell, rows[row])))
    if names := [row for row in plain if row != "**all**"]:
        print(f"\nEvery case of these is right in every column: {', '.join(names)}.")


if __name__ == "__main__":
    main()
