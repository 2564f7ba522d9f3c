"""Files that a user sends to be read."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/v1", tags=["uploads"])
