"""From a prompt and a row to messages. Boards and `Client.prompt` share it, so that the two cannot differ."""
