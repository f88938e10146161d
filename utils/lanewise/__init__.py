"""The code behind utils/run and utils/series."""
