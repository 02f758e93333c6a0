# `npm run codegen` in web/ writes the client's types; paths are relative to that folder.
schema: ../schema/schema.graphql
documents: src/**/*.graphql
generates:
  src/api/generated.ts:
    plugins:
      - typescript-operations
      - typed-document-node
    config:
      documentMode: string
      enumType: string-literal
      skipTypename: true
      useTypeImports: true
      strictScalars: true
      scalars:
        JSON: unknown
        DateTime: string
        Date: string
        Decimal: string
        Long: number
