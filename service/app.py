"""The Flask app."""

import flask
from flask_swagger_ui import get_swaggerui_blueprint

from service.access import admit, open_to_all
from service.backend import Backend
from service.bodies import discard_unread_body
from service.errors import register_error_handlers
from service.observing import note_arrival, observe
from service.routes import (
    about,
    bandits,
    events,
    instances,
    jobs,
    judge,
    metrics,
    page,
    pictures,
    solve,
)
from workers.settings import Settings


def create_app(settings: Settings) -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = False
    app.extensions["solvent"] = Backend(settings)
    app.before_request(note_arrival)
    app.before_request(admit)
    app.after_request(observe)
    app.after_request(discard_unread_body)
    register_error_handlers(app)
    for routes in (solve, judge, instances, jobs, events, bandits, pictures, about, metrics, page):
        app.register_blueprint(routes.blueprint)
    # By default Swagger UI would send the document to an online validator.
    offline = {"app_name": "Solvent", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.yaml", config=offline))
    open_to_all(app.view_functions["swagger_ui.show"])
    return app
