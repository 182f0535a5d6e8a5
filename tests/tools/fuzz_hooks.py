"""What schemathesis loads for our runs."""

import schemathesis


@schemathesis.hook
def filter_case(context, case):
    """Its random bytes are now and then a blank body, which we take for an empty one. A spec has no way to say so."""
    return not (isinstance(case.body, bytes) and case.body and not case.body.strip(b" \t\r\n"))
