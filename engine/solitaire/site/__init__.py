"""Building and serving the static site. The page's wheel leaves this package out."""


class BuildError(Exception):
    """A failure of the build, with a message that says what to do about it."""
