"""The settings that matter once other people use an install."""

from pydantic_settings import BaseSettings


class HostingSettings(BaseSettings):
    pass
