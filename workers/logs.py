"""The log: a JSON object on each line, so that what users send cannot pose as a line of ours."""

import datetime
import logging

import orjson


class _JsonFormatter(logging.Formatter):
    """`log.info("request", {"status": 200})` gives each fact a field of its own."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.datetime.fromtimestamp(record.created, datetime.UTC),
            "level": record.levelname.lower(),
            "process": record.process,
            "message": record.getMessage().encode(errors="replace").decode(),
            **(record.args if isinstance(record.args, dict) else {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info).encode(errors="replace").decode()
        return orjson.dumps(line, default=repr, option=orjson.OPT_UTC_Z).decode()


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonFormatter())
    logging.basicConfig(handlers=[handler], force=True)
    logging._srcfile = None  # as its manual advises: finding the caller is most of a line's cost
    for package in ("service", "workers"):
        logging.getLogger(package).setLevel(level.upper())
