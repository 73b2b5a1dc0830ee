"""HTTP and WebSockets: the application, its guard and its routes."""
