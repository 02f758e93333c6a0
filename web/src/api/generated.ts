/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** An omitted field stays as it is in an update, and null unsets one. */
export type ColumnInput = {
  /** What of an output the scorers read: `{json: PATH}` or `{regex: PATTERN}`. */
  extract?: unknown;
  /** Unless given, `output` makes it RECORDED and `targetId` TARGET. */
  kind?: ColumnKind | null | undefined;
  /** Tools of the library to copy into `tools`, each replacing one of its name. */
  libraryToolIds?: Array<string | number> | null | undefined;
  /** All its messages. */
  messages?: Array<MessageInput> | null | undefined;
  /** Null for the provider's default. */
  model?: string | null | undefined;
  /** What people call it. */
  name?: string | null | undefined;
  /** A recorded column's template, such as `{{answer}}`. */
  output?: string | null | undefined;
  /** All its parameters, such as `temperature` and `max_tokens`. */
  params?: unknown;
  /** A provider's id or name. Null for the organization's default. */
  providerId?: string | number | null | undefined;
  /** The form that answers must take, in OpenAI's form. */
  responseFormat?: unknown;
  /** A target's id or name. */
  targetId?: string | number | null | undefined;
  /** The tools to offer, in OpenAI's form. */
  tools?: unknown;
};

/** Where a column's outputs come from. */
export type ColumnKind =
  /** A model, called with the column's messages. */
  | 'PROMPT'
  /** The rows themselves; nothing is called. */
  | 'RECORDED'
  /** The user's own system, over HTTP. */
  | 'TARGET';

/** A new board. */
export type CreateBoardInput = {
  /** Its columns, from A. */
  columns?: Array<ColumnInput> | null | undefined;
  /** What people call it. */
  name: string;
  /** Its rows. */
  rows?: Array<RowInput> | null | undefined;
  /** The first one decides. */
  scorerIds?: Array<string | number> | null | undefined;
};

/** One message, in OpenAI's form for every provider. */
export type MessageInput = {
  /** A template, or a list of text and image parts. For a placeholder, a field's name. */
  content?: unknown;
  /** The speaker's name. */
  name?: string | null | undefined;
  /** system, developer, user, assistant or tool; or placeholder, for a row's own messages. */
  role: string;
  /** The call that a tool's message answers. */
  toolCallId?: string | null | undefined;
  /** The calls that an assistant's message makes. */
  toolCalls?: unknown;
};

/** A board's new name. */
export type RenameBoardInput = {
  /** The board. */
  id: string | number;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Its new name. */
  name: string;
};

/** One case. */
export type RowInput = {
  /** The reference that scorers compare with. */
  expectedOutput?: unknown;
  /** Text, or an object with a field for each variable. */
  input: unknown;
  /** Anything else about the row. */
  metadata?: unknown;
};

/** What kind of value a scorer gives. */
export type ValueType =
  /** Pass or fail, as 1 or 0. */
  | 'BOOLEAN'
  /** One of a set of labels. */
  | 'CATEGORICAL'
  /** A number within the scorer's range. */
  | 'NUMERIC';

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { role: string, permissions: Array<string>, organization: { id: string, name: string } } };

export type RefusalFragment = { code: string, message: string, field: Array<string> | null };

export type BoardColumnFragment = { id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null };

export type BoardScorerFragment = { id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } };

export type BoardSetupFragment = { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> };

export type BoardRowFragment = { id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown };

export type BoardEditFragment = { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> };

export type BoardSetupQueryVariables = Exact<{
  id: string | number;
}>;


export type BoardSetupQuery = { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null };

export type BoardListQueryVariables = Exact<{
  first: number;
}>;


export type BoardListQuery = { boards: { nodes: Array<{ id: string, name: string, rowCount: number }>, pageInfo: { hasNextPage: boolean } } };

export type NewBoardMutationVariables = Exact<{
  input: CreateBoardInput;
}>;


export type NewBoardMutation = { createBoard: { board: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type RenameBoardMutationVariables = Exact<{
  input: RenameBoardInput;
}>;


export type RenameBoardMutation = { renameBoard: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type CopyBoardMutationVariables = Exact<{
  id: string | number;
}>;


export type CopyBoardMutation = { copyBoard: { board: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ModelChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelChoicesQuery = { providers: Array<{ id: string, name: string, defaultModel: string | null, isDefault: boolean, usable: boolean, allModelsEnabled: boolean, models: Array<{ name: string, enabled: boolean }> }> };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const BoardRowFragmentDoc = new TypedDocumentString(`
    fragment BoardRow on Row {
  id
  index
  input
  expectedOutput
  metadata
}
    `, {"fragmentName":"BoardRow"}) as unknown as TypedDocumentString<BoardRowFragment, unknown>;
export const BoardColumnFragmentDoc = new TypedDocumentString(`
    fragment BoardColumn on Column {
  id
  letter
  name
  kind
  digest
  providerId
  model
  messages {
    role
    content
    name
    toolCalls
    toolCallId
  }
  params
  tools
  responseFormat
  extract
  output
  variables
  target {
    id
    name
  }
}
    `, {"fragmentName":"BoardColumn"}) as unknown as TypedDocumentString<BoardColumnFragment, unknown>;
export const BoardScorerFragmentDoc = new TypedDocumentString(`
    fragment BoardScorer on Scorer {
  id
  name
  kind
  version
  config
  paid
  usable
  higherIsBetter
  scale {
    type
    low
    high
  }
}
    `, {"fragmentName":"BoardScorer"}) as unknown as TypedDocumentString<BoardScorerFragment, unknown>;
export const BoardSetupFragmentDoc = new TypedDocumentString(`
    fragment BoardSetup on Board {
  id
  name
  version
  fromFile
  rowCount
  columns {
    ...BoardColumn
  }
  scorers {
    ...BoardScorer
  }
}
    fragment BoardColumn on Column {
  id
  letter
  name
  kind
  digest
  providerId
  model
  messages {
    role
    content
    name
    toolCalls
    toolCallId
  }
  params
  tools
  responseFormat
  extract
  output
  variables
  target {
    id
    name
  }
}
fragment BoardScorer on Scorer {
  id
  name
  kind
  version
  config
  paid
  usable
  higherIsBetter
  scale {
    type
    low
    high
  }
}`, {"fragmentName":"BoardSetup"}) as unknown as TypedDocumentString<BoardSetupFragment, unknown>;
export const RefusalFragmentDoc = new TypedDocumentString(`
    fragment Refusal on UserError {
  code
  message
  field
}
    `, {"fragmentName":"Refusal"}) as unknown as TypedDocumentString<RefusalFragment, unknown>;
export const BoardEditFragmentDoc = new TypedDocumentString(`
    fragment BoardEdit on BoardPayload {
  board {
    ...BoardSetup
  }
  userErrors {
    ...Refusal
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  digest
  providerId
  model
  messages {
    role
    content
    name
    toolCalls
    toolCallId
  }
  params
  tools
  responseFormat
  extract
  output
  variables
  target {
    id
    name
  }
}
fragment BoardScorer on Scorer {
  id
  name
  kind
  version
  config
  paid
  usable
  higherIsBetter
  scale {
    type
    low
    high
  }
}
fragment BoardSetup on Board {
  id
  name
  version
  fromFile
  rowCount
  columns {
    ...BoardColumn
  }
  scorers {
    ...BoardScorer
  }
}`, {"fragmentName":"BoardEdit"}) as unknown as TypedDocumentString<BoardEditFragment, unknown>;
export const ViewerDocument = new TypedDocumentString(`
    query Viewer {
  viewer {
    role
    permissions
    organization {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<ViewerQuery, ViewerQueryVariables>;
export const BoardSetupDocument = new TypedDocumentString(`
    query BoardSetup($id: ID!) {
  board(id: $id) {
    ...BoardSetup
  }
}
    fragment BoardColumn on Column {
  id
  letter
  name
  kind
  digest
  providerId
  model
  messages {
    role
    content
    name
    toolCalls
    toolCallId
  }
  params
  tools
  responseFormat
  extract
  output
  variables
  target {
    id
    name
  }
}
fragment BoardScorer on Scorer {
  id
  name
  kind
  version
  config
  paid
  usable
  higherIsBetter
  scale {
    type
    low
    high
  }
}
fragment BoardSetup on Board {
  id
  name
  version
  fromFile
  rowCount
  columns {
    ...BoardColumn
  }
  scorers {
    ...BoardScorer
  }
}`) as unknown as TypedDocumentString<BoardSetupQuery, BoardSetupQueryVariables>;
export const BoardListDocument = new TypedDocumentString(`
    query BoardList($first: Int!) {
  boards(first: $first) {
    nodes {
      id
      name
      rowCount
    }
    pageInfo {
      hasNextPage
    }
  }
}
    `) as unknown as TypedDocumentString<BoardListQuery, BoardListQueryVariables>;
export const NewBoardDocument = new TypedDocumentString(`
    mutation NewBoard($input: CreateBoardInput!) {
  createBoard(input: $input) {
    board {
      id
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<NewBoardMutation, NewBoardMutationVariables>;
export const RenameBoardDocument = new TypedDocumentString(`
    mutation RenameBoard($input: RenameBoardInput!) {
  renameBoard(input: $input) {
    ...BoardEdit
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  digest
  providerId
  model
  messages {
    role
    content
    name
    toolCalls
    toolCallId
  }
  params
  tools
  responseFormat
  extract
  output
  variables
  target {
    id
    name
  }
}
fragment BoardScorer on Scorer {
  id
  name
  kind
  version
  config
  paid
  usable
  higherIsBetter
  scale {
    type
    low
    high
  }
}
fragment BoardSetup on Board {
  id
  name
  version
  fromFile
  rowCount
  columns {
    ...BoardColumn
  }
  scorers {
    ...BoardScorer
  }
}
fragment BoardEdit on BoardPayload {
  board {
    ...BoardSetup
  }
  userErrors {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<RenameBoardMutation, RenameBoardMutationVariables>;
export const CopyBoardDocument = new TypedDocumentString(`
    mutation CopyBoard($id: ID!) {
  copyBoard(input: {id: $id}) {
    board {
      id
    }
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<CopyBoardMutation, CopyBoardMutationVariables>;
export const ModelChoicesDocument = new TypedDocumentString(`
    query ModelChoices {
  providers {
    id
    name
    defaultModel
    isDefault
    usable
    allModelsEnabled
    models {
      name
      enabled
    }
  }
}
    `) as unknown as TypedDocumentString<ModelChoicesQuery, ModelChoicesQueryVariables>;