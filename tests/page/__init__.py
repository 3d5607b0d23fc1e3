"""Tests of the editor's page, in Chromium."""
