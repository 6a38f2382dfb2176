"""The `solvent` command, in this process where that will do: a new one takes most of a second."""

import gc
import json
import signal

from click.testing import CliRunner

from service.command.group import solve


def run_solve(*arguments, stdin=None, env=None):
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    thresholds = gc.get_threshold()
    try:
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(solve, words, stdin, env, catch_exceptions=False)
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)
        for number, handler in handlers.items():
            signal.signal(number, handler)


def printed(*arguments, **more):
    done = run_solve(*arguments, **more)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)
