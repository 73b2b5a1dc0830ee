"""The two small languages in which designers write abilities and missions."""
