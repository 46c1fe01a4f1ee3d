"""The options that several subcommands share."""

from pathlib import Path

import click

# Whoever opens the file has a better message than click's.
PATH = click.Path(path_type=Path, readable=False)


def own_state_folder() -> Path:
    from platformdirs import user_state_path

    return user_state_path("rushlight", appauthor=False)


config = click.option("--config", type=PATH, metavar="FILE", help="Pins, panels and house rules, in TOML.")
scenario = click.option(
    "--scenario", type=PATH, metavar="FILE", help="A scenario to load, or the name of one such as low-water."
)
seed = click.option("--seed", type=int, metavar="N", help="Make the dice repeatable.")
state = click.option(
    "--state",
    type=PATH,
    metavar="DIR",
    default=own_state_folder,
    help="Where the evenings are kept.  [default: your state folder]",
)
