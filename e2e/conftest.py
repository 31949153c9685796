import pytest
from playwright.sync_api import expect

from e2e.support.chromium import launch_options
from e2e.support.host import Host
from e2e.support.table import OVERHEAR_HINTS, Table
from solitaire.cli import site as site_builder

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # A name other than localhost makes our loopback host an insecure origin, like one on a LAN.
    lan = "--host-resolver-rules=MAP lan.test 127.0.0.1"
    return browser_type_launch_args | launch_options() | {"args": [lan, "--no-proxy-server"]}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site_builder.publish(folder)
    return folder


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def errors():
    """What the console reported. A test that provokes errors checks and clears them."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_table(new_context, host, errors):
    """Makes a device of its own, with the app not yet opened."""

    def make(size=(1280, 800), **options):
        viewport = {"width": size[0], "height": size[1]}
        context = new_context(viewport=viewport, has_touch=True, **options)
        context.add_init_script(OVERHEAR_HINTS)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        return Table(context.new_page(), host.url)

    return make


@pytest.fixture
def table(new_table):
    return new_table()
