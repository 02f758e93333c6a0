/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** New rows. */
export type AddRowsInput = {
  /** The board. */
  boardId: string | number;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** The index that the first new row gets. Unless given, they come last. */
  index?: number | null | undefined;
  /** The rows, in order. */
  rows: Array<RowInput>;
};

/** The most that a run may use, judges included. Either or both. */
export type BudgetInput = {
  /** Shared equally among the columns that call a model. */
  tokens?: number | null | undefined;
  /** One pool, spent row by row. It needs the price of every model. */
  usd?: string | null | undefined;
};

/** How far a cell has got. */
export type CellStatus =
  /** Its run was cancelled before it finished. */
  | 'CANCELLED'
  /** It has its whole answer. Judges' scores may follow. */
  | 'DONE'
  /** No whole answer came. It keeps any partial text, and is not scored. */
  | 'FAILED'
  /** It has not started, or its worker was lost and it will start again. */
  | 'QUEUED'
  /** Its call is open. */
  | 'RUNNING'
  /** Its column stopped before it. */
  | 'SKIPPED';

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

/** A new scorer. */
export type CreateScorerInput = {
  /** The keys that a scorer has in a board file, all of them at once. */
  config?: unknown;
  /** One of `scorerKinds`. */
  kind: string;
  /** What its scores are shown under. */
  name: string;
  /** The roles that may use it, beside admin; null admits all. Needs `provider.manage`. */
  roles?: Array<string> | null | undefined;
};

/** What the interval of a difference supports. */
export type Decision =
  /** The column is better than the baseline. */
  | 'BETTER'
  /** The rows do not tell. It does not mean equal. */
  | 'INCONCLUSIVE'
  /** Any loss is smaller than the margin. */
  | 'NOT_WORSE'
  /** The column is worse than the baseline. */
  | 'WORSE';

/** What an endpoint is called for. */
export type EndpointPurpose =
  /** It scores outputs, for a `remote` scorer. */
  | 'SCORER'
  /** It answers rows, in a target column. */
  | 'TARGET';

/** Why a model stopped writing. */
export type FinishReason =
  /** The provider's content filter stopped it. */
  | 'FILTERED'
  /** It reached `max_tokens`. */
  | 'LENGTH'
  /** The provider gave another reason. */
  | 'OTHER'
  /** It had finished. */
  | 'STOP'
  /** It asked for tools. */
  | 'TOOL_CALLS';

/** Which headers feed a row. What is omitted goes by the standard headers. */
export type HeaderMappingInput = {
  /** With one header in `input`, the input is its cell, not an object. */
  bareInput?: boolean;
  /** The expected output. */
  expectedOutput?: string | null | undefined;
  /** The input's fields. Unless given, every header that remains. */
  input?: Array<string> | null | undefined;
  /** The metadata's fields. */
  metadata?: Array<string> | null | undefined;
  /** The sheet of a workbook. */
  sheet?: string | null | undefined;
};

/** New rows from a file. */
export type ImportRowsInput = {
  /** The board. */
  boardId: string | number;
  /** The file, and how its headers map. */
  file: RowFileInput;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Make them the only rows. A row that is the same as before keeps its id and results. */
  replace?: boolean;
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

/** New rows from the clipboard. */
export type PasteRowsInput = {
  /** The board. */
  boardId: string | number;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** The index that the first new row gets. Unless given, they come last. */
  index?: number | null | undefined;
  /** One row a line, with a tab before the expected output, quoted as spreadsheets copy. */
  text: string;
};

/** Names the rows to remove. */
export type RemoveRowsInput = {
  /** The board. */
  boardId: string | number;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Rows of that board. */
  rowIds: Array<string | number>;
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

/** A new order of a board's columns. */
export type ReorderColumnsInput = {
  /** The board. */
  boardId: string | number;
  /** Each of its columns once; the first becomes A. */
  columnIds: Array<string | number>;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
};

/** An omitted field stays as it is, and null unsets one. */
export type RowChangesInput = {
  /** The reference. */
  expectedOutput?: unknown;
  /** Text, or an object of variables. */
  input?: unknown;
  /** Anything else about the row. */
  metadata?: unknown;
};

/** A CSV, TSV, JSON, JSON Lines or xlsx file, in either `base64` or `text`. */
export type RowFileInput = {
  /** Its bytes, in any text encoding. */
  base64?: string | null | undefined;
  /** For other headers. */
  mapping?: HeaderMappingInput | null | undefined;
  /** The file's name, such as `tickets.csv`. */
  name?: string | null | undefined;
  /** Its content, where that is text. */
  text?: string | null | undefined;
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

/** What of a board to run, and how. */
export type RunBoardInput = {
  /** The board. */
  boardId: string | number;
  /** A hard cap. */
  budget?: BudgetInput | null | undefined;
  /** With `rowIds`, narrows the run, down to one cell. */
  columnIds?: Array<string | number> | null | undefined;
  /** The same key gives the same run back. */
  idempotencyKey?: string | null | undefined;
  /** The loss that still counts as NOT_WORSE, as a share of the scorer's range. */
  margin?: number;
  /** How often each column answers each row. */
  repeats?: number;
  /** Call the model again where a result could be reused. */
  rerun?: boolean;
  /** Without it, every row. */
  rowIds?: Array<string | number> | null | undefined;
  /** Gives the order of rows under a budget or an early stop. Without it, one is drawn. */
  seed?: number | null | undefined;
  /** Stop each column once the first scorer has settled its comparison. */
  stopWhenDecided?: boolean;
};

/** What a run is for. */
export type RunKind =
  /** It answers and scores a board's cells. */
  | 'BOARD'
  /** It has a model write test cases for a rule. */
  | 'CASE_GENERATION'
  /** It runs variants over a suite version. */
  | 'EXPERIMENT'
  /** It has judges decide rules' test cases. */
  | 'RULE_TESTS'
  /** It scores a board's present outputs. */
  | 'SCORING';

/** How far a run has got. */
export type RunStatus =
  /** Someone cancelled it. What had finished is kept. */
  | 'CANCELLED'
  /** Every cell has ended, in whichever way, and been scored. */
  | 'COMPLETED'
  /** The run itself could not go on. */
  | 'FAILED'
  /** No worker has taken it up yet. */
  | 'QUEUED'
  /** Workers are on it. */
  | 'RUNNING'
  /** For a target that another run holds. */
  | 'WAITING';

/** What of a board to score. */
export type ScoreBoardInput = {
  /** The board. */
  boardId: string | number;
  /** A hard cap on the judges. */
  budget?: BudgetInput | null | undefined;
  /** Without it, every present output. */
  cellIds?: Array<string | number> | null | undefined;
  /** Without it, the board's scorers. */
  scorerIds?: Array<string | number> | null | undefined;
};

/** What came of a scorer. Only SCORED counts towards a mean. */
export type ScoreOutcome =
  /** It could not do its work. */
  | 'FAILED'
  /** It gave a value or a label. */
  | 'SCORED'
  /** It had nothing to go by, or left the question open. */
  | 'SKIPPED';

/** All of a board's scorers. */
export type SetBoardScorersInput = {
  /** The board. */
  boardId: string | number;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** In order; the first one decides. */
  scorerIds: Array<string | number>;
};

/** Why a column, or a run, left cells out. */
export type StopReason =
  /** What is left of the budget does not cover another call. */
  | 'BUDGET_EXHAUSTED'
  /** The organization's credit has run out. */
  | 'CREDIT_EXHAUSTED'
  /** The comparison was settled early. */
  | 'DECIDED'
  /** The provider refused several calls in a row, as for a wrong key. */
  | 'PROVIDER_REFUSED';

/** Which of a model's two texts. */
export type TextChannel =
  /** The answer. */
  | 'OUTPUT'
  /** What it thought first. No scorer reads it. */
  | 'REASONING';

/** Changes to a column. */
export type UpdateColumnInput = {
  /** The fields to change. */
  column: ColumnInput;
  /** The column. */
  id: string | number;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
};

/** Changes to a row. */
export type UpdateRowInput = {
  /** The row. */
  id: string | number;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** The fields to change. */
  row: RowChangesInput;
};

/** An omitted field stays as it is. */
export type UpdateScorerInput = {
  /** The keys that a scorer has in a board file, all of them at once. */
  config?: unknown;
  /** The scorer. */
  id: string | number;
  /** One of `scorerKinds`. */
  kind?: string | null | undefined;
  /** What its scores are shown under. */
  name?: string | null | undefined;
  /** The roles that may use it, beside admin; null admits all. Needs `provider.manage`. */
  roles?: Array<string> | null | undefined;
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

export type DeleteBoardMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteBoardMutation = { deleteBoard: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type AddColumnMutationVariables = Exact<{
  boardId: string | number;
  column?: ColumnInput | null | undefined;
}>;


export type AddColumnMutation = { addColumn: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, column: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type CopyColumnMutationVariables = Exact<{
  id: string | number;
}>;


export type CopyColumnMutation = { copyColumn: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, column: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type EditColumnMutationVariables = Exact<{
  input: UpdateColumnInput;
}>;


export type EditColumnMutation = { updateColumn: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ReorderColumnsMutationVariables = Exact<{
  input: ReorderColumnsInput;
}>;


export type ReorderColumnsMutation = { reorderColumns: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type RemoveColumnMutationVariables = Exact<{
  id: string | number;
}>;


export type RemoveColumnMutation = { removeColumn: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type EndpointChoicesQueryVariables = Exact<{
  purpose: EndpointPurpose;
}>;


export type EndpointChoicesQuery = { endpoints: Array<{ id: string, name: string }> };

export type LibraryToolsQueryVariables = Exact<{ [key: string]: never; }>;


export type LibraryToolsQuery = { tools: { nodes: Array<{ id: string, name: string, definition: unknown }> } };

export type GridRowsFragment = { totalCount: number, nodes: Array<{ id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }> };

export type GridRowsQueryVariables = Exact<{
  id: string | number;
  first: number;
  offset: number;
  filtered: boolean;
  onlyDifferences: boolean;
  onlyFailures: boolean;
  onlyUnstable: boolean;
}>;


export type GridRowsQuery = { board: { rows?: { totalCount: number, nodes: Array<{ id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }> }, matchingRows?: { totalCount: number, nodes: Array<{ id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }> } } | null };

export type GridCellsQueryVariables = Exact<{
  id: string | number;
  rowIds: Array<string | number> | string | number;
  after?: string | null | undefined;
}>;


export type GridCellsQuery = { board: { cells: { nodes: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type NewRowsFragment = { count: number | null, board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> };

export type RowAtQueryVariables = Exact<{
  id: string | number;
  index: number;
}>;


export type RowAtQuery = { board: { version: number, rows: { nodes: Array<{ id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }> } } | null };

export type AddRowsMutationVariables = Exact<{
  input: AddRowsInput;
}>;


export type AddRowsMutation = { addRows: { count: number | null, board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type PasteRowsMutationVariables = Exact<{
  input: PasteRowsInput;
}>;


export type PasteRowsMutation = { pasteRows: { count: number | null, board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ImportRowsMutationVariables = Exact<{
  input: ImportRowsInput;
}>;


export type ImportRowsMutation = { importRows: { count: number | null, board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type EditRowMutationVariables = Exact<{
  input: UpdateRowInput;
}>;


export type EditRowMutation = { updateRow: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, row: { id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type RemoveRowsMutationVariables = Exact<{
  input: RemoveRowsInput;
}>;


export type RemoveRowsMutation = { removeRows: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ClearRowsMutationVariables = Exact<{
  boardId: string | number;
}>;


export type ClearRowsMutation = { clearRows: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type BoardNewsSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type BoardNewsSubscription = { boardFrames: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, frame: { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, cells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null }> }>, deltas: Array<{ cellId: string, channel: TextChannel, text: string, replace: boolean }> } | null } };

export type BoardOutlayFragment = { calls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null };

export type BoardEstimateFragment = { cells: number, reusableCells: number, total: { calls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, models: { calls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, judges: { calls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, target: { calls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, refusal: { code: string, message: string, field: Array<string> | null } | null };

export type BoardEstimateQueryVariables = Exact<{
  id: string | number;
  repeats: number;
  rerun: boolean;
}>;


export type BoardEstimateQuery = { board: { estimate: { cells: number, reusableCells: number, total: { calls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, models: { calls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, judges: { calls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, target: { calls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, refusal: { code: string, message: string, field: Array<string> | null } | null } | null } | null };

export type BoardStandingQueryVariables = Exact<{
  id: string | number;
}>;


export type BoardStandingQuery = { board: { summaries: Array<{ isBaseline: boolean, stopReason: StopReason | null, cost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, column: { sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerId: string, n: number, unscored: number, unstable: number, mean: number | null, low: number | null, high: number | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, sentence: string }> }> } | null };

export type BoardRunStateQueryVariables = Exact<{
  id: string | number;
}>;


export type BoardRunStateQuery = { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null };

export type BoardRunResultFragment = { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> };

export type RunBoardMutationVariables = Exact<{
  input: RunBoardInput;
}>;


export type RunBoardMutation = { runBoard: { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ScoreBoardMutationVariables = Exact<{
  input: ScoreBoardInput;
}>;


export type ScoreBoardMutation = { scoreBoard: { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type CancelBoardRunMutationVariables = Exact<{
  runId: string | number;
}>;


export type CancelBoardRunMutation = { cancelRun: { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ScorerChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type ScorerChoicesQuery = { scorerKinds: Array<{ kind: string, title: string, description: string, paid: boolean, configSchema: unknown }>, scorers: { nodes: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } };

export type NewScorerMutationVariables = Exact<{
  input: CreateScorerInput;
}>;


export type NewScorerMutation = { createScorer: { scorer: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type EditScorerMutationVariables = Exact<{
  input: UpdateScorerInput;
}>;


export type EditScorerMutation = { updateScorer: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ChooseScorersMutationVariables = Exact<{
  input: SetBoardScorersInput;
}>;


export type ChooseScorersMutation = { setBoardScorers: { board: { id: string, name: string, version: number, fromFile: boolean, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, responseFormat: unknown, extract: unknown, output: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ModelChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelChoicesQuery = { providers: Array<{ id: string, name: string, defaultModel: string | null, isDefault: boolean, usable: boolean, allModelsEnabled: boolean, models: Array<{ name: string, enabled: boolean }> }> };

export type ScoreMarkFragment = { scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null };

export type CellPreviewFragment = { id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null }> };

export type RunStateFragment = { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } };

export type LiveFrameFragment = { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, cells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null }> }>, deltas: Array<{ cellId: string, channel: TextChannel, text: string, replace: boolean }> };

export type ColumnStandingFragment = { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, column: { sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerId: string, n: number, unscored: number, unstable: number, mean: number | null, low: number | null, high: number | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, sentence: string }> };

export type CellInFullFragment = { id: string, status: CellStatus, stale: boolean, reused: boolean, model: string | null, finishReason: FinishReason | null, latencyMs: number | null, firstTokenMs: number | null, cost: string | null, output: string | null, reasoning: string | null, error: { code: string, message: string } | null, renderedMessages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, toolCalls: Array<{ name: string, arguments: unknown }> | null, trials: Array<{ condition: string, output: string | null, latencyMs: number | null, error: { message: string } | null }> | null, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, scores: Array<{ reasoning: string | null, model: string | null, cost: string | null, latencyMs: number | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, error: { message: string } | null }> };

export type CellInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type CellInFullQuery = { cell: { id: string, status: CellStatus, stale: boolean, reused: boolean, model: string | null, finishReason: FinishReason | null, latencyMs: number | null, firstTokenMs: number | null, cost: string | null, output: string | null, reasoning: string | null, error: { code: string, message: string } | null, renderedMessages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, toolCalls: Array<{ name: string, arguments: unknown }> | null, trials: Array<{ condition: string, output: string | null, latencyMs: number | null, error: { message: string } | null }> | null, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, scores: Array<{ reasoning: string | null, model: string | null, cost: string | null, latencyMs: number | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, error: { message: string } | null }> } | null };

export type CellOutputQueryVariables = Exact<{
  id: string | number;
}>;


export type CellOutputQuery = { cell: { output: string | null } | null };

export type RowFilePreviewQueryVariables = Exact<{
  file: RowFileInput;
}>;


export type RowFilePreviewQuery = { previewRows: { headers: Array<string>, sheets: Array<string>, count: number, mapping: { sheet: string | null, input: Array<string>, bareInput: boolean, expectedOutput: string | null, metadata: Array<string> }, rows: Array<{ line: number, input: unknown, expectedOutput: unknown, metadata: unknown }> } };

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
export const BoardRowFragmentDoc = new TypedDocumentString(`
    fragment BoardRow on Row {
  id
  index
  input
  expectedOutput
  metadata
}
    `, {"fragmentName":"BoardRow"}) as unknown as TypedDocumentString<BoardRowFragment, unknown>;
export const GridRowsFragmentDoc = new TypedDocumentString(`
    fragment GridRows on RowConnection {
  totalCount
  nodes {
    ...BoardRow
  }
}
    fragment BoardRow on Row {
  id
  index
  input
  expectedOutput
  metadata
}`, {"fragmentName":"GridRows"}) as unknown as TypedDocumentString<GridRowsFragment, unknown>;
export const NewRowsFragmentDoc = new TypedDocumentString(`
    fragment NewRows on RowsPayload {
  board {
    ...BoardSetup
  }
  count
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
}`, {"fragmentName":"NewRows"}) as unknown as TypedDocumentString<NewRowsFragment, unknown>;
export const BoardOutlayFragmentDoc = new TypedDocumentString(`
    fragment BoardOutlay on Outlay {
  calls
  unpricedCalls
  likelyTokens
  likelyCost
  worstCost
}
    `, {"fragmentName":"BoardOutlay"}) as unknown as TypedDocumentString<BoardOutlayFragment, unknown>;
export const BoardEstimateFragmentDoc = new TypedDocumentString(`
    fragment BoardEstimate on Estimate {
  cells
  reusableCells
  total {
    ...BoardOutlay
  }
  models {
    ...BoardOutlay
  }
  judges {
    ...BoardOutlay
  }
  target {
    ...BoardOutlay
  }
  refusal {
    ...Refusal
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}
fragment BoardOutlay on Outlay {
  calls
  unpricedCalls
  likelyTokens
  likelyCost
  worstCost
}`, {"fragmentName":"BoardEstimate"}) as unknown as TypedDocumentString<BoardEstimateFragment, unknown>;
export const RunStateFragmentDoc = new TypedDocumentString(`
    fragment RunState on Run {
  id
  kind
  status
  stopReason
  error
  spent
  waitingFor {
    id
    board {
      name
    }
  }
  progress {
    total
    done
    failed
    skipped
    cancelled
    settled
  }
}
    `, {"fragmentName":"RunState"}) as unknown as TypedDocumentString<RunStateFragment, unknown>;
export const BoardRunResultFragmentDoc = new TypedDocumentString(`
    fragment BoardRunResult on RunPayload {
  run {
    ...RunState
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
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error
  spent
  waitingFor {
    id
    board {
      name
    }
  }
  progress {
    total
    done
    failed
    skipped
    cancelled
    settled
  }
}`, {"fragmentName":"BoardRunResult"}) as unknown as TypedDocumentString<BoardRunResultFragment, unknown>;
export const ScoreMarkFragmentDoc = new TypedDocumentString(`
    fragment ScoreMark on Score {
  scorerId
  scorerName
  scorerVersion
  outcome
  value
  passed
  label
}
    `, {"fragmentName":"ScoreMark"}) as unknown as TypedDocumentString<ScoreMarkFragment, unknown>;
export const CellPreviewFragmentDoc = new TypedDocumentString(`
    fragment CellPreview on Cell {
  id
  repeat
  status
  settled
  stale
  reused
  latencyMs
  finishReason
  column {
    sourceId
  }
  row {
    sourceId
  }
  output(maxLength: 600)
  error {
    code
    message
  }
  scores {
    ...ScoreMark
  }
}
    fragment ScoreMark on Score {
  scorerId
  scorerName
  scorerVersion
  outcome
  value
  passed
  label
}`, {"fragmentName":"CellPreview"}) as unknown as TypedDocumentString<CellPreviewFragment, unknown>;
export const LiveFrameFragmentDoc = new TypedDocumentString(`
    fragment LiveFrame on RunFrame {
  run {
    ...RunState
  }
  cells {
    ...CellPreview
  }
  deltas {
    cellId
    channel
    text
    replace
  }
}
    fragment ScoreMark on Score {
  scorerId
  scorerName
  scorerVersion
  outcome
  value
  passed
  label
}
fragment CellPreview on Cell {
  id
  repeat
  status
  settled
  stale
  reused
  latencyMs
  finishReason
  column {
    sourceId
  }
  row {
    sourceId
  }
  output(maxLength: 600)
  error {
    code
    message
  }
  scores {
    ...ScoreMark
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error
  spent
  waitingFor {
    id
    board {
      name
    }
  }
  progress {
    total
    done
    failed
    skipped
    cancelled
    settled
  }
}`, {"fragmentName":"LiveFrame"}) as unknown as TypedDocumentString<LiveFrameFragment, unknown>;
export const ColumnStandingFragmentDoc = new TypedDocumentString(`
    fragment ColumnStanding on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  metrics {
    scorerId
    n
    unscored
    unstable
    mean
    low
    high
  }
  comparisons {
    scorerId
    wins
    losses
    ties
    difference
    low
    high
    decision
    sentence
  }
}
    `, {"fragmentName":"ColumnStanding"}) as unknown as TypedDocumentString<ColumnStandingFragment, unknown>;
export const CellInFullFragmentDoc = new TypedDocumentString(`
    fragment CellInFull on Cell {
  id
  status
  stale
  reused
  model
  finishReason
  latencyMs
  firstTokenMs
  cost
  output
  reasoning
  error {
    code
    message
  }
  renderedMessages {
    role
    content
    toolCalls
  }
  toolCalls {
    name
    arguments
  }
  trials {
    condition
    output
    latencyMs
    error {
      message
    }
  }
  usage {
    inputTokens
    outputTokens
    cachedTokens
    reasoningTokens
    estimated
  }
  scores {
    ...ScoreMark
    reasoning
    model
    cost
    latencyMs
    error {
      message
    }
  }
}
    fragment ScoreMark on Score {
  scorerId
  scorerName
  scorerVersion
  outcome
  value
  passed
  label
}`, {"fragmentName":"CellInFull"}) as unknown as TypedDocumentString<CellInFullFragment, unknown>;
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
export const DeleteBoardDocument = new TypedDocumentString(`
    mutation DeleteBoard($id: ID!) {
  deleteBoard(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<DeleteBoardMutation, DeleteBoardMutationVariables>;
export const AddColumnDocument = new TypedDocumentString(`
    mutation AddColumn($boardId: ID!, $column: ColumnInput) {
  addColumn(input: {boardId: $boardId, column: $column}) {
    board {
      ...BoardSetup
    }
    column {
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
}`) as unknown as TypedDocumentString<AddColumnMutation, AddColumnMutationVariables>;
export const CopyColumnDocument = new TypedDocumentString(`
    mutation CopyColumn($id: ID!) {
  copyColumn(input: {id: $id}) {
    board {
      ...BoardSetup
    }
    column {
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
}`) as unknown as TypedDocumentString<CopyColumnMutation, CopyColumnMutationVariables>;
export const EditColumnDocument = new TypedDocumentString(`
    mutation EditColumn($input: UpdateColumnInput!) {
  updateColumn(input: $input) {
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
}`) as unknown as TypedDocumentString<EditColumnMutation, EditColumnMutationVariables>;
export const ReorderColumnsDocument = new TypedDocumentString(`
    mutation ReorderColumns($input: ReorderColumnsInput!) {
  reorderColumns(input: $input) {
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
}`) as unknown as TypedDocumentString<ReorderColumnsMutation, ReorderColumnsMutationVariables>;
export const RemoveColumnDocument = new TypedDocumentString(`
    mutation RemoveColumn($id: ID!) {
  removeColumn(input: {id: $id}) {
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
}`) as unknown as TypedDocumentString<RemoveColumnMutation, RemoveColumnMutationVariables>;
export const EndpointChoicesDocument = new TypedDocumentString(`
    query EndpointChoices($purpose: EndpointPurpose!) {
  endpoints(purpose: $purpose) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<EndpointChoicesQuery, EndpointChoicesQueryVariables>;
export const LibraryToolsDocument = new TypedDocumentString(`
    query LibraryTools {
  tools(first: 200) {
    nodes {
      id
      name
      definition
    }
  }
}
    `) as unknown as TypedDocumentString<LibraryToolsQuery, LibraryToolsQueryVariables>;
export const GridRowsDocument = new TypedDocumentString(`
    query GridRows($id: ID!, $first: Int!, $offset: Int!, $filtered: Boolean!, $onlyDifferences: Boolean!, $onlyFailures: Boolean!, $onlyUnstable: Boolean!) {
  board(id: $id) {
    rows(first: $first, offset: $offset) @skip(if: $filtered) {
      ...GridRows
    }
    matchingRows(
      first: $first
      offset: $offset
      onlyDifferences: $onlyDifferences
      onlyFailures: $onlyFailures
      onlyUnstable: $onlyUnstable
    ) @include(if: $filtered) {
      ...GridRows
    }
  }
}
    fragment BoardRow on Row {
  id
  index
  input
  expectedOutput
  metadata
}
fragment GridRows on RowConnection {
  totalCount
  nodes {
    ...BoardRow
  }
}`) as unknown as TypedDocumentString<GridRowsQuery, GridRowsQueryVariables>;
export const GridCellsDocument = new TypedDocumentString(`
    query GridCells($id: ID!, $rowIds: [ID!]!, $after: String) {
  board(id: $id) {
    cells(first: 500, rowIds: $rowIds, after: $after) {
      nodes {
        ...CellPreview
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment ScoreMark on Score {
  scorerId
  scorerName
  scorerVersion
  outcome
  value
  passed
  label
}
fragment CellPreview on Cell {
  id
  repeat
  status
  settled
  stale
  reused
  latencyMs
  finishReason
  column {
    sourceId
  }
  row {
    sourceId
  }
  output(maxLength: 600)
  error {
    code
    message
  }
  scores {
    ...ScoreMark
  }
}`) as unknown as TypedDocumentString<GridCellsQuery, GridCellsQueryVariables>;
export const RowAtDocument = new TypedDocumentString(`
    query RowAt($id: ID!, $index: Int!) {
  board(id: $id) {
    version
    rows(first: 1, offset: $index) {
      nodes {
        ...BoardRow
      }
    }
  }
}
    fragment BoardRow on Row {
  id
  index
  input
  expectedOutput
  metadata
}`) as unknown as TypedDocumentString<RowAtQuery, RowAtQueryVariables>;
export const AddRowsDocument = new TypedDocumentString(`
    mutation AddRows($input: AddRowsInput!) {
  addRows(input: $input) {
    ...NewRows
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
fragment NewRows on RowsPayload {
  board {
    ...BoardSetup
  }
  count
  userErrors {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<AddRowsMutation, AddRowsMutationVariables>;
export const PasteRowsDocument = new TypedDocumentString(`
    mutation PasteRows($input: PasteRowsInput!) {
  pasteRows(input: $input) {
    ...NewRows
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
fragment NewRows on RowsPayload {
  board {
    ...BoardSetup
  }
  count
  userErrors {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<PasteRowsMutation, PasteRowsMutationVariables>;
export const ImportRowsDocument = new TypedDocumentString(`
    mutation ImportRows($input: ImportRowsInput!) {
  importRows(input: $input) {
    ...NewRows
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
fragment NewRows on RowsPayload {
  board {
    ...BoardSetup
  }
  count
  userErrors {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<ImportRowsMutation, ImportRowsMutationVariables>;
export const EditRowDocument = new TypedDocumentString(`
    mutation EditRow($input: UpdateRowInput!) {
  updateRow(input: $input) {
    board {
      ...BoardSetup
    }
    row {
      ...BoardRow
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
fragment BoardRow on Row {
  id
  index
  input
  expectedOutput
  metadata
}`) as unknown as TypedDocumentString<EditRowMutation, EditRowMutationVariables>;
export const RemoveRowsDocument = new TypedDocumentString(`
    mutation RemoveRows($input: RemoveRowsInput!) {
  removeRows(input: $input) {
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
}`) as unknown as TypedDocumentString<RemoveRowsMutation, RemoveRowsMutationVariables>;
export const ClearRowsDocument = new TypedDocumentString(`
    mutation ClearRows($boardId: ID!) {
  clearRows(input: {boardId: $boardId}) {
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
}`) as unknown as TypedDocumentString<ClearRowsMutation, ClearRowsMutationVariables>;
export const BoardNewsDocument = new TypedDocumentString(`
    subscription BoardNews($id: ID!) {
  boardFrames(boardId: $id, knownVersion: 0, replay: false) {
    board {
      ...BoardSetup
    }
    frame {
      ...LiveFrame
    }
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
}
fragment ScoreMark on Score {
  scorerId
  scorerName
  scorerVersion
  outcome
  value
  passed
  label
}
fragment CellPreview on Cell {
  id
  repeat
  status
  settled
  stale
  reused
  latencyMs
  finishReason
  column {
    sourceId
  }
  row {
    sourceId
  }
  output(maxLength: 600)
  error {
    code
    message
  }
  scores {
    ...ScoreMark
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error
  spent
  waitingFor {
    id
    board {
      name
    }
  }
  progress {
    total
    done
    failed
    skipped
    cancelled
    settled
  }
}
fragment LiveFrame on RunFrame {
  run {
    ...RunState
  }
  cells {
    ...CellPreview
  }
  deltas {
    cellId
    channel
    text
    replace
  }
}`) as unknown as TypedDocumentString<BoardNewsSubscription, BoardNewsSubscriptionVariables>;
export const BoardEstimateDocument = new TypedDocumentString(`
    query BoardEstimate($id: ID!, $repeats: Int!, $rerun: Boolean!) {
  board(id: $id) {
    estimate(repeats: $repeats, rerun: $rerun) {
      ...BoardEstimate
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}
fragment BoardOutlay on Outlay {
  calls
  unpricedCalls
  likelyTokens
  likelyCost
  worstCost
}
fragment BoardEstimate on Estimate {
  cells
  reusableCells
  total {
    ...BoardOutlay
  }
  models {
    ...BoardOutlay
  }
  judges {
    ...BoardOutlay
  }
  target {
    ...BoardOutlay
  }
  refusal {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<BoardEstimateQuery, BoardEstimateQueryVariables>;
export const BoardStandingDocument = new TypedDocumentString(`
    query BoardStanding($id: ID!) {
  board(id: $id) {
    summaries {
      ...ColumnStanding
    }
  }
}
    fragment ColumnStanding on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  metrics {
    scorerId
    n
    unscored
    unstable
    mean
    low
    high
  }
  comparisons {
    scorerId
    wins
    losses
    ties
    difference
    low
    high
    decision
    sentence
  }
}`) as unknown as TypedDocumentString<BoardStandingQuery, BoardStandingQueryVariables>;
export const BoardRunStateDocument = new TypedDocumentString(`
    query BoardRunState($id: ID!) {
  run(id: $id) {
    ...RunState
  }
}
    fragment RunState on Run {
  id
  kind
  status
  stopReason
  error
  spent
  waitingFor {
    id
    board {
      name
    }
  }
  progress {
    total
    done
    failed
    skipped
    cancelled
    settled
  }
}`) as unknown as TypedDocumentString<BoardRunStateQuery, BoardRunStateQueryVariables>;
export const RunBoardDocument = new TypedDocumentString(`
    mutation RunBoard($input: RunBoardInput!) {
  runBoard(input: $input) {
    ...BoardRunResult
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}
fragment BoardRunResult on RunPayload {
  run {
    ...RunState
  }
  userErrors {
    ...Refusal
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error
  spent
  waitingFor {
    id
    board {
      name
    }
  }
  progress {
    total
    done
    failed
    skipped
    cancelled
    settled
  }
}`) as unknown as TypedDocumentString<RunBoardMutation, RunBoardMutationVariables>;
export const ScoreBoardDocument = new TypedDocumentString(`
    mutation ScoreBoard($input: ScoreBoardInput!) {
  scoreBoard(input: $input) {
    ...BoardRunResult
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}
fragment BoardRunResult on RunPayload {
  run {
    ...RunState
  }
  userErrors {
    ...Refusal
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error
  spent
  waitingFor {
    id
    board {
      name
    }
  }
  progress {
    total
    done
    failed
    skipped
    cancelled
    settled
  }
}`) as unknown as TypedDocumentString<ScoreBoardMutation, ScoreBoardMutationVariables>;
export const CancelBoardRunDocument = new TypedDocumentString(`
    mutation CancelBoardRun($runId: ID!) {
  cancelRun(input: {runId: $runId}) {
    ...BoardRunResult
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}
fragment BoardRunResult on RunPayload {
  run {
    ...RunState
  }
  userErrors {
    ...Refusal
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error
  spent
  waitingFor {
    id
    board {
      name
    }
  }
  progress {
    total
    done
    failed
    skipped
    cancelled
    settled
  }
}`) as unknown as TypedDocumentString<CancelBoardRunMutation, CancelBoardRunMutationVariables>;
export const ScorerChoicesDocument = new TypedDocumentString(`
    query ScorerChoices {
  scorerKinds {
    kind
    title
    description
    paid
    configSchema
  }
  scorers(first: 200) {
    nodes {
      ...BoardScorer
    }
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
}`) as unknown as TypedDocumentString<ScorerChoicesQuery, ScorerChoicesQueryVariables>;
export const NewScorerDocument = new TypedDocumentString(`
    mutation NewScorer($input: CreateScorerInput!) {
  createScorer(input: $input) {
    scorer {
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
}`) as unknown as TypedDocumentString<NewScorerMutation, NewScorerMutationVariables>;
export const EditScorerDocument = new TypedDocumentString(`
    mutation EditScorer($input: UpdateScorerInput!) {
  updateScorer(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<EditScorerMutation, EditScorerMutationVariables>;
export const ChooseScorersDocument = new TypedDocumentString(`
    mutation ChooseScorers($input: SetBoardScorersInput!) {
  setBoardScorers(input: $input) {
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
}`) as unknown as TypedDocumentString<ChooseScorersMutation, ChooseScorersMutationVariables>;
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
export const CellInFullDocument = new TypedDocumentString(`
    query CellInFull($id: ID!) {
  cell(id: $id) {
    ...CellInFull
  }
}
    fragment ScoreMark on Score {
  scorerId
  scorerName
  scorerVersion
  outcome
  value
  passed
  label
}
fragment CellInFull on Cell {
  id
  status
  stale
  reused
  model
  finishReason
  latencyMs
  firstTokenMs
  cost
  output
  reasoning
  error {
    code
    message
  }
  renderedMessages {
    role
    content
    toolCalls
  }
  toolCalls {
    name
    arguments
  }
  trials {
    condition
    output
    latencyMs
    error {
      message
    }
  }
  usage {
    inputTokens
    outputTokens
    cachedTokens
    reasoningTokens
    estimated
  }
  scores {
    ...ScoreMark
    reasoning
    model
    cost
    latencyMs
    error {
      message
    }
  }
}`) as unknown as TypedDocumentString<CellInFullQuery, CellInFullQueryVariables>;
export const CellOutputDocument = new TypedDocumentString(`
    query CellOutput($id: ID!) {
  cell(id: $id) {
    output
  }
}
    `) as unknown as TypedDocumentString<CellOutputQuery, CellOutputQueryVariables>;
export const RowFilePreviewDocument = new TypedDocumentString(`
    query RowFilePreview($file: RowFileInput!) {
  previewRows(file: $file, first: 5) {
    headers
    sheets
    count
    mapping {
      sheet
      input
      bareInput
      expectedOutput
      metadata
    }
    rows {
      line
      input
      expectedOutput
      metadata
    }
  }
}
    `) as unknown as TypedDocumentString<RowFilePreviewQuery, RowFilePreviewQueryVariables>;