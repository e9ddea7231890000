from zxdesk.web.tester import tester_for  # noqa: F401
