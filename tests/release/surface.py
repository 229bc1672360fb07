"""What a program can depend on: the public names with their signatures, the commands and their options."""

import inspect
import re
from importlib import import_module

GAMES = "treize treize_continued pharaon trente le_her gale.solver gale.exact_target gale.strategies"
MODULES = ["deludo", *(f"deludo.games.{name}" for name in GAMES.split())]


def signature(function):
    """Without the modules that define its types, which are internal, or a ** that takes further keywords."""
    return re.sub(r"deludo\.[\w.]*\.|, \*\*\w+: Any", "", str(inspect.signature(function)))


def described(name, value):
    if not callable(value):
        return {name: type(value).__name__}
    if not inspect.isclass(value):
        return {name: signature(value)}
    if issubclass(value, Exception):
        return {name: " ".join(parent.__name__ for parent in value.__mro__)}
    members = {member: getattr(value, member) for member in vars(value) if not member.startswith("_")}
    return {name: signature(value)} | {
        f"{name}.{member}": signature(each) if callable(each) else "attribute"
        for member, each in members.items()
    }


def names():
    found = {}
    for module in map(import_module, MODULES):
        for name in module.__all__:
            found |= described(f"{module.__name__}.{name}", getattr(module, name))
    return found


def options(main):
    """Each option with its choices, and each argument by its position."""
    found = {}
    for name in main.list_commands(None):
        for position, option in enumerate(main.get_command(None, name).params):
            for flag in option.opts if option.param_type_name == "option" else [f"argument {position}"]:
                found[f"{name} {flag}"] = list(getattr(option.type, "choices", ()))
    return found
