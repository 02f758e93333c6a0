"""The GraphQL schema. Resolvers convert, call one service function, and convert back."""
