"""OpenTelemetry's traces, from the bytes of an OTLP request to the model calls that its spans describe."""
