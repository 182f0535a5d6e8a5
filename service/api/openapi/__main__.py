import sys

from service import create_app
from service.api.openapi import as_yaml
from service.settings import Settings

sys.stdout.buffer.write(as_yaml(create_app(Settings())).encode())
