import shutil

import pytest
from playwright.sync_api import expect

from e2e.support import warm_engine
from e2e.support.chromium import launch_options
from e2e.support.devices import OPTIONS_OF_A_TAB, Device, SharedDevice
from e2e.support.host import Host
from e2e.support.table import Tab
from solitaire.site import builder

expect.set_options(timeout=30_000)

LONGEST = ("e2e/site/test_runtime.py", "e2e/site")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Puts the longest tests first, so that no process is left to finish one alone."""
    items.sort(key=lambda item: [not item.nodeid.startswith(start) for start in LONGEST])


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # A name other than localhost makes our loopback host an insecure origin, like one on a LAN.
    lan = "--host-resolver-rules=MAP lan.test 127.0.0.1"
    # Tabs that share a process share their compiled code, and a new tab starts sooner.
    flags = [lan, "--no-proxy-server", "--process-per-site"]
    return browser_type_launch_args | launch_options() | {"args": flags}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    builder.publish(folder)
    return folder


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def errors():
    """The console's errors. They fail a test, unless it checks and clears them."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture(scope="session")
def shared_device(browser, tmp_path_factory):
    site = shutil.copytree(builder.build(), tmp_path_factory.mktemp("shared"), dirs_exist_ok=True)
    host, context = Host(warm_engine.add_to(site)), browser.new_context(has_touch=True)
    yield SharedDevice(context, host.url)
    context.close()
    host.stop()


@pytest.fixture
def new_table(request, new_context, errors):
    """Makes a tab that has nothing stored, and has not yet opened the app.

    It has the app's files already, unless `first_visit` is set. That is the default for a test that
    asks for the `host`, and in the folders about hosting. A tab that has the files uses the warm
    engine, unless `own_worker` is set, which is the default in the folders about the worker. Cards
    move only if `moving` is set. Each further tab is on a new device.
    """
    folder = request.path.parent.name
    is_about_hosting = folder in ("workers", "site") or "host" in request.fixturenames
    is_about_the_worker = folder in ("workers", "engine")
    # The host is made now so that it is stopped last, when no tab can complain of that.
    host = request.getfixturevalue("host")
    shared, other_origin, earlier_failures = None, None, request.session.testsfailed

    def make(
        size=(1280, 800),
        first_visit=is_about_hosting,
        own_worker=is_about_the_worker,
        moving=False,
        **options,
    ):
        nonlocal shared, other_origin
        viewport = {"width": size[0], "height": size[1]}
        options.setdefault("reduced_motion", "no-preference" if moving else "reduce")
        if shared or not options.keys() <= OPTIONS_OF_A_TAB:
            context = new_context(**{"viewport": viewport, "has_touch": True} | options)
            device = Device(context, host.url)
            device.errors = errors
            return device.new_tab()
        shared = request.getfixturevalue("shared_device")
        tab = shared.lend(errors, viewport, **options)
        if first_visit:
            # The host has a port of its own, so the browser knows nothing of its origin.
            other_origin = host.origin
            return Tab(tab.page, host.url)
        if not own_worker:
            tab.page.add_init_script(warm_engine.CONNECT)
        return tab

    yield make
    if shared:
        shared.take_back(other_origin, request.session.testsfailed > earlier_failures)


@pytest.fixture
def table(new_table):
    return new_table()
