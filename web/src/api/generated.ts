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

/** What a call was for. */
export type CallPurpose =
  /** A score. */
  | 'JUDGE'
  /** A prompt column's answer. */
  | 'MODEL'
  /** A target column's answer. */
  | 'TARGET';

/** What the traces of an organization's model calls hold. */
export type CapturePolicy =
  /** Prompts and answers too. */
  | 'FULL'
  /** Timing, usage and cost, but no text. */
  | 'METADATA_ONLY';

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

/** A new key of the caller's organization. */
export type CreateApiKeyInput = {
  /** Says who or what will hold it. */
  name: string;
  /** viewer, editor, admin, dashboard or the name of a custom role. */
  role: string;
};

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

/** A new target or remote scorer endpoint. */
export type CreateEndpointInput = {
  /** A target's request, whose strings are templates; `{"input": "{{input}}"}` unless set. */
  body?: unknown;
  /** What one call costs. */
  callPrice?: string | null | undefined;
  /** The most calls open at once; 4 unless set. */
  concurrency?: number | null | undefined;
  /** A target runs each row 3 times under each of these. */
  conditions?: Array<TargetConditionInput> | null | undefined;
  /** Sent with each call, in place of any that it had. */
  headers?: Array<HeaderInput> | null | undefined;
  /** What a column or a scorer may call it. */
  name: string;
  /** What it is called for. It cannot be changed. */
  purpose: EndpointPurpose;
  /** Where a target's answer holds the reply, such as `choices.0.text`. */
  replyPath?: string | null | undefined;
  /** Where its requests are posted. */
  url: string;
};

/** A new provider. */
export type CreateProviderInput = {
  /** Stored encrypted and never shown. Null for none. */
  apiKey?: string | null | undefined;
  /** Null for the vendor's own. */
  baseUrl?: string | null | undefined;
  /** The most calls open at once; unless set 8, or 1 for local. */
  concurrency?: number | null | undefined;
  /** The model of a column or judge that names none. */
  defaultModel?: string | null | undefined;
  /** The only models that may be called. Null enables all. */
  enabledModels?: Array<string> | null | undefined;
  /** openai (and compatible servers), anthropic, gemini or local. */
  kind: string;
  /** Unique in the organization. */
  name: string;
  /** Dollars per million tokens, which win over list prices: `{MODEL: {input, output, cached_input, cache_write}}`, the last two optional. */
  prices?: unknown;
  /** The roles that may use it, beside admin. Null admits all. */
  roles?: Array<string> | null | undefined;
};

/** A new custom role. */
export type CreateRoleInput = {
  /** Up to 64 lower-case letters, digits, `_`, `.` and `-`. */
  name: string;
  /** Such as `playground.get`; `admin` has them all. */
  permissions: Array<string>;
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

/** A new tool for the library. */
export type CreateToolInput = {
  /** In OpenAI's form: `{"type": "function", "function": …}`. */
  definition: unknown;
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

/** A secret HTTP header. */
export type HeaderInput = {
  /** Such as `Authorization`. */
  name: string;
  /** Stored encrypted and never shown. */
  value: string;
};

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

/** Where a provider and its key come from. */
export type ProviderOrigin =
  /** From the server's environment. */
  | 'ENVIRONMENT'
  /** Declared in a board file, and not listed. */
  | 'FILE'
  /** Added by an admin; the key is stored encrypted. */
  | 'STORED';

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

/** What to score, and with what. */
export type ScoreTraceInput = {
  /** The trace. */
  id: string | number;
  /** The scorers, at their latest versions. */
  scorerIds: Array<string | number>;
};

/** All of a board's scorers. */
export type SetBoardScorersInput = {
  /** The board. */
  boardId: string | number;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** In order; the first one decides. */
  scorerIds: Array<string | number>;
};

/** What to share. */
export type ShareBoardInput = {
  /** The board. */
  boardId: string | number;
  /** Only these columns. */
  columnIds?: Array<string | number> | null | undefined;
  /** Left out: the snapshot that the board was last shared as, or forked from. Null: none. */
  parentSnapshotId?: string | number | null | undefined;
  /** Only these rows. */
  rowIds?: Array<string | number> | null | undefined;
};

/** What the ledger's entries can be summed by. */
export type SpendGrouping =
  /** The board, also a deleted one. */
  | 'BOARD'
  /** The day in UTC. */
  | 'DAY'
  /** The model that was asked for. */
  | 'MODEL'
  /** Whether it answered or judged. */
  | 'PURPOSE'
  /** The run, also a deleted one. */
  | 'RUN';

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

/** Named extra values for a target's body. */
export type TargetConditionInput = {
  /** Unique within the target. */
  name: string;
  /** An object of variables. */
  values?: unknown;
};

/** Which of a model's two texts. */
export type TextChannel =
  /** The answer. */
  | 'OUTPUT'
  /** What it thought first. No scorer reads it. */
  | 'REASONING';

/** Who made a trace's call. */
export type TraceSource =
  /** A run, for a cell's answer. */
  | 'CELL'
  /** A run, for a cell's score. */
  | 'JUDGE'
  /** An integration, which reported it. */
  | 'RECORDED';

/** Changes to a column. */
export type UpdateColumnInput = {
  /** The fields to change. */
  column: ColumnInput;
  /** The column. */
  id: string | number;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
};

/** An omitted field stays as it is, but a new URL drops the headers. */
export type UpdateEndpointInput = {
  /** A target's request, whose strings are templates; `{"input": "{{input}}"}` unless set. */
  body?: unknown;
  /** What one call costs. */
  callPrice?: string | null | undefined;
  /** The most calls open at once; 4 unless set. */
  concurrency?: number | null | undefined;
  /** A target runs each row 3 times under each of these. */
  conditions?: Array<TargetConditionInput> | null | undefined;
  /** Sent with each call, in place of any that it had. */
  headers?: Array<HeaderInput> | null | undefined;
  /** The endpoint. */
  id: string | number;
  /** What a column or a scorer may call it. */
  name?: string | null | undefined;
  /** Where a target's answer holds the reply, such as `choices.0.text`. */
  replyPath?: string | null | undefined;
  /** Where its requests are posted. */
  url?: string | null | undefined;
};

/** Changes to an organization. An omitted field stays as it is. */
export type UpdateOrganizationInput = {
  /** Adds to its credit, whatever runs spend meanwhile. */
  addCredit?: string | null | undefined;
  /** Only the server's admin can change this. */
  allowPrivateAddresses?: boolean | null | undefined;
  /** For the calls made from now on. */
  capturePolicy?: CapturePolicy | null | undefined;
  /** Sets what it may still spend; null lifts the cap. */
  credit?: string | null | undefined;
  /** By default the key's own. Only the server's admin can name another. */
  id?: string | number | null | undefined;
  /** From 0 to 1,000, in steps of 0.01. */
  markupPercent?: number | null | undefined;
};

/** An omitted field stays as it is, but a new URL or kind drops the key. */
export type UpdateProviderInput = {
  /** Stored encrypted and never shown. Null for none. */
  apiKey?: string | null | undefined;
  /** Null for the vendor's own. */
  baseUrl?: string | null | undefined;
  /** The most calls open at once; unless set 8, or 1 for local. */
  concurrency?: number | null | undefined;
  /** The model of a column or judge that names none. */
  defaultModel?: string | null | undefined;
  /** The only models that may be called. Null enables all. */
  enabledModels?: Array<string> | null | undefined;
  /** The provider. */
  id: string | number;
  /** One of `providerKinds`. */
  kind?: string | null | undefined;
  /** Unique in the organization. */
  name?: string | null | undefined;
  /** Dollars per million tokens, which win over list prices: `{MODEL: {input, output, cached_input, cache_write}}`, the last two optional. */
  prices?: unknown;
  /** The roles that may use it, beside admin. Null admits all. */
  roles?: Array<string> | null | undefined;
};

/** A custom role's new permissions. */
export type UpdateRoleInput = {
  /** The role's name. */
  name: string;
  /** They replace those that it has. */
  permissions: Array<string>;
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

/** A tool's new definition. */
export type UpdateToolInput = {
  /** In OpenAI's form: `{"type": "function", "function": …}`. */
  definition: unknown;
  /** The tool. */
  id: string | number;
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

export type KeyListQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type KeyListQuery = { viewer: { keyId: string }, apiKeys: { nodes: Array<{ id: string, name: string, role: string, serverAdmin: boolean, createdAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type AddKeyMutationVariables = Exact<{
  input: CreateApiKeyInput;
}>;


export type AddKeyMutation = { createApiKey: { secret: string | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type RevokeKeyMutationVariables = Exact<{
  id: string | number;
}>;


export type RevokeKeyMutation = { revokeApiKey: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type RoleSettingsFragment = { name: string, permissions: Array<string>, builtIn: boolean };

export type RoleListQueryVariables = Exact<{ [key: string]: never; }>;


export type RoleListQuery = { roles: Array<{ name: string, permissions: Array<string>, builtIn: boolean }> };

export type AddRoleMutationVariables = Exact<{
  input: CreateRoleInput;
}>;


export type AddRoleMutation = { createRole: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type EditRoleMutationVariables = Exact<{
  input: UpdateRoleInput;
}>;


export type EditRoleMutation = { updateRole: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type DeleteRoleMutationVariables = Exact<{
  name: string;
}>;


export type DeleteRoleMutation = { deleteRole: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type SpendFiguresFragment = { calls: number, unpricedCalls: number, inputTokens: number, outputTokens: number, cost: string | null };

export type SpendTotalsQueryVariables = Exact<{
  firstDay?: string | null | undefined;
}>;


export type SpendTotalsQuery = { viewer: { organization: { credit: string | null } }, total: { nodes: Array<{ calls: number, unpricedCalls: number, inputTokens: number, outputTokens: number, cost: string | null }> } };

export type SpendGroupsQueryVariables = Exact<{
  groupBy?: Array<SpendGrouping> | SpendGrouping | null | undefined;
  firstDay?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type SpendGroupsQuery = { spend: { nodes: Array<{ day: string | null, model: string | null, purpose: CallPurpose | null, boardId: string | null, calls: number, unpricedCalls: number, inputTokens: number, outputTokens: number, cost: string | null, board: { name: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OrganizationSettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type OrganizationSettingsQuery = { viewer: { serverAdmin: boolean, organization: { id: string, name: string, credit: string | null, markupPercent: number | null, capturePolicy: CapturePolicy, allowPrivateAddresses: boolean } } };

export type EditOrganizationMutationVariables = Exact<{
  input: UpdateOrganizationInput;
}>;


export type EditOrganizationMutation = { updateOrganization: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ProviderSettingsFragment = { id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, hasKey: boolean, defaultModel: string | null, concurrency: number, prices: unknown, allModelsEnabled: boolean, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> };

export type SavedProviderFragment = { provider: { id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, hasKey: boolean, defaultModel: string | null, concurrency: number, prices: unknown, allModelsEnabled: boolean, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> };

export type ProviderListQueryVariables = Exact<{ [key: string]: never; }>;


export type ProviderListQuery = { providers: Array<{ id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, hasKey: boolean, defaultModel: string | null, concurrency: number, prices: unknown, allModelsEnabled: boolean, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> }>, providerKinds: Array<{ kind: string, defaultBaseUrl: string | null, defaultModel: string | null }>, roles: Array<{ name: string }>, viewer: { serverAdmin: boolean } };

export type AddProviderMutationVariables = Exact<{
  input: CreateProviderInput;
}>;


export type AddProviderMutation = { createProvider: { provider: { id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, hasKey: boolean, defaultModel: string | null, concurrency: number, prices: unknown, allModelsEnabled: boolean, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type EditProviderMutationVariables = Exact<{
  input: UpdateProviderInput;
}>;


export type EditProviderMutation = { updateProvider: { provider: { id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, hasKey: boolean, defaultModel: string | null, concurrency: number, prices: unknown, allModelsEnabled: boolean, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ListProviderModelsMutationVariables = Exact<{
  id: string | number;
}>;


export type ListProviderModelsMutation = { refreshProviderModels: { provider: { id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, hasKey: boolean, defaultModel: string | null, concurrency: number, prices: unknown, allModelsEnabled: boolean, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type MakeDefaultProviderMutationVariables = Exact<{
  id: string | number;
}>;


export type MakeDefaultProviderMutation = { setDefaultProvider: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type DeleteProviderMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteProviderMutation = { deleteProvider: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type EndpointSettingsFragment = { id: string, name: string, purpose: EndpointPurpose, url: string | null, headerNames: Array<string> | null, concurrency: number, callPrice: string | null, body: unknown, replyPath: string | null, conditions: Array<{ name: string, values: unknown }> };

export type EndpointListQueryVariables = Exact<{ [key: string]: never; }>;


export type EndpointListQuery = { endpoints: Array<{ id: string, name: string, purpose: EndpointPurpose, url: string | null, headerNames: Array<string> | null, concurrency: number, callPrice: string | null, body: unknown, replyPath: string | null, conditions: Array<{ name: string, values: unknown }> }> };

export type AddEndpointMutationVariables = Exact<{
  input: CreateEndpointInput;
}>;


export type AddEndpointMutation = { createEndpoint: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type EditEndpointMutationVariables = Exact<{
  input: UpdateEndpointInput;
}>;


export type EditEndpointMutation = { updateEndpoint: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type DeleteEndpointMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteEndpointMutation = { deleteEndpoint: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ToolSettingsFragment = { id: string, name: string, definition: unknown };

export type ToolListQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ToolListQuery = { tools: { nodes: Array<{ id: string, name: string, definition: unknown }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type AddToolMutationVariables = Exact<{
  input: CreateToolInput;
}>;


export type AddToolMutation = { createTool: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type EditToolMutationVariables = Exact<{
  input: UpdateToolInput;
}>;


export type EditToolMutation = { updateTool: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type DeleteToolMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteToolMutation = { deleteTool: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type SnapshotInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type SnapshotInFullQuery = { snapshot: { id: string, name: string, url: string, parentId: string | null, createdAt: string, columnCount: number, rowCount: number, payload: unknown } | null };

export type SnapshotListQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type SnapshotListQuery = { snapshots: { nodes: Array<{ id: string, name: string, url: string, columnCount: number, rowCount: number, createdAt: string, expiresAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ShareLimitsQueryVariables = Exact<{
  id: string | number;
}>;


export type ShareLimitsQuery = { snapshotLimits: { columns: number, rows: number }, board: { rowCount: number } | null };

export type RowsToShareQueryVariables = Exact<{
  id: string | number;
  first: number;
  offset: number;
  onlyDifferences: boolean;
  onlyFailures: boolean;
}>;


export type RowsToShareQuery = { board: { matchingRows: { nodes: Array<{ id: string }> } } | null };

export type RangeToShareQueryVariables = Exact<{
  id: string | number;
  first: number;
  offset: number;
}>;


export type RangeToShareQuery = { board: { rows: { nodes: Array<{ id: string }> } } | null };

export type ShareBoardMutationVariables = Exact<{
  input: ShareBoardInput;
}>;


export type ShareBoardMutation = { shareBoard: { snapshot: { id: string, url: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ForkSnapshotMutationVariables = Exact<{
  id: string | number;
}>;


export type ForkSnapshotMutation = { forkSnapshot: { board: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type DeleteSnapshotMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteSnapshotMutation = { deleteSnapshot: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type TraceFactsFragment = { id: string, source: TraceSource, createdAt: string, name: string | null, providerName: string | null, model: string | null, captured: boolean, cost: string | null, latencyMs: number | null, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, error: { code: string, message: string } | null };

export type TraceListQueryVariables = Exact<{
  after?: string | null | undefined;
  source?: TraceSource | null | undefined;
}>;


export type TraceListQuery = { traces: { nodes: Array<{ input: string | null, output: string | null, id: string, source: TraceSource, createdAt: string, name: string | null, providerName: string | null, model: string | null, captured: boolean, cost: string | null, latencyMs: number | null, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, error: { code: string, message: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type TraceScoreFragment = { reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, error: { message: string } | null };

export type TraceInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type TraceInFullQuery = { trace: { finishReason: FinishReason | null, output: string | null, reasoning: string | null, params: unknown, tools: unknown, responseFormat: unknown, expectedOutput: unknown, metadata: unknown, id: string, source: TraceSource, createdAt: string, name: string | null, providerName: string | null, model: string | null, captured: boolean, cost: string | null, latencyMs: number | null, messages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, toolCalls: Array<{ name: string, arguments: unknown }> | null, score: { reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, error: { message: string } | null } | null, cell: { scores: Array<{ reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, error: { message: string } | null }> } | null, judges: Array<{ id: string, score: { scorerId: string } | null }>, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, error: { code: string, message: string } | null } | null };

export type TraceScorersQueryVariables = Exact<{ [key: string]: never; }>;


export type TraceScorersQuery = { scorers: { nodes: Array<{ id: string, name: string, paid: boolean, usable: boolean }> } };

export type OpenTraceMutationVariables = Exact<{
  id: string | number;
}>;


export type OpenTraceMutation = { openTrace: { board: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type ScoreTraceMutationVariables = Exact<{
  input: ScoreTraceInput;
}>;


export type ScoreTraceMutation = { scoreTrace: { scores: Array<{ reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, error: { message: string } | null }> | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type DeleteTraceMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteTraceMutation = { deleteTrace: { userErrors: Array<{ code: string, message: string, field: Array<string> | null }> } };

export type WallRunFragment = { createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, board: { id: string, name: string } | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } };

export type WallRunsQueryVariables = Exact<{ [key: string]: never; }>;


export type WallRunsQuery = { latest: { nodes: Array<{ createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, board: { id: string, name: string } | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }> }, running: { nodes: Array<{ createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, board: { id: string, name: string } | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }> }, waiting: { nodes: Array<{ createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, board: { id: string, name: string } | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }> } };

export type WallUpdatesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WallUpdatesSubscription = { runUpdates: { createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, error: string | null, spent: string | null, board: { id: string, name: string } | null, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } };

export type WallStandingQueryVariables = Exact<{
  id: string | number;
}>;


export type WallStandingQuery = { run: { summaries: Array<{ verdict: string | null, column: { letter: string, name: string, model: string | null }, metrics: Array<{ scorerName: string, mean: number | null }>, comparisons: Array<{ decision: Decision }> }> } | null };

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
export const RoleSettingsFragmentDoc = new TypedDocumentString(`
    fragment RoleSettings on Role {
  name
  permissions
  builtIn
}
    `, {"fragmentName":"RoleSettings"}) as unknown as TypedDocumentString<RoleSettingsFragment, unknown>;
export const SpendFiguresFragmentDoc = new TypedDocumentString(`
    fragment SpendFigures on Spend {
  calls
  unpricedCalls
  inputTokens
  outputTokens
  cost
}
    `, {"fragmentName":"SpendFigures"}) as unknown as TypedDocumentString<SpendFiguresFragment, unknown>;
export const ProviderSettingsFragmentDoc = new TypedDocumentString(`
    fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  hasKey
  defaultModel
  concurrency
  prices
  allModelsEnabled
  roles
  isDefault
  models {
    name
    enabled
  }
}
    `, {"fragmentName":"ProviderSettings"}) as unknown as TypedDocumentString<ProviderSettingsFragment, unknown>;
export const SavedProviderFragmentDoc = new TypedDocumentString(`
    fragment SavedProvider on ProviderPayload {
  provider {
    ...ProviderSettings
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
fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  hasKey
  defaultModel
  concurrency
  prices
  allModelsEnabled
  roles
  isDefault
  models {
    name
    enabled
  }
}`, {"fragmentName":"SavedProvider"}) as unknown as TypedDocumentString<SavedProviderFragment, unknown>;
export const EndpointSettingsFragmentDoc = new TypedDocumentString(`
    fragment EndpointSettings on Endpoint {
  id
  name
  purpose
  url
  headerNames
  concurrency
  callPrice
  body
  replyPath
  conditions {
    name
    values
  }
}
    `, {"fragmentName":"EndpointSettings"}) as unknown as TypedDocumentString<EndpointSettingsFragment, unknown>;
export const ToolSettingsFragmentDoc = new TypedDocumentString(`
    fragment ToolSettings on Tool {
  id
  name
  definition
}
    `, {"fragmentName":"ToolSettings"}) as unknown as TypedDocumentString<ToolSettingsFragment, unknown>;
export const TraceFactsFragmentDoc = new TypedDocumentString(`
    fragment TraceFacts on Trace {
  id
  source
  createdAt
  name
  providerName
  model
  captured
  cost
  latencyMs
  usage {
    inputTokens
    outputTokens
    cachedTokens
    reasoningTokens
    estimated
  }
  error {
    code
    message
  }
}
    `, {"fragmentName":"TraceFacts"}) as unknown as TypedDocumentString<TraceFactsFragment, unknown>;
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
export const TraceScoreFragmentDoc = new TypedDocumentString(`
    fragment TraceScore on Score {
  ...ScoreMark
  reasoning
  error {
    message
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
}`, {"fragmentName":"TraceScore"}) as unknown as TypedDocumentString<TraceScoreFragment, unknown>;
export const WallRunFragmentDoc = new TypedDocumentString(`
    fragment WallRun on Run {
  ...RunState
  createdAt
  endedAt
  board {
    id
    name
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
}`, {"fragmentName":"WallRun"}) as unknown as TypedDocumentString<WallRunFragment, unknown>;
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
export const KeyListDocument = new TypedDocumentString(`
    query KeyList($after: String) {
  viewer {
    keyId
  }
  apiKeys(after: $after) {
    nodes {
      id
      name
      role
      serverAdmin
      createdAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<KeyListQuery, KeyListQueryVariables>;
export const AddKeyDocument = new TypedDocumentString(`
    mutation AddKey($input: CreateApiKeyInput!) {
  createApiKey(input: $input) {
    secret
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<AddKeyMutation, AddKeyMutationVariables>;
export const RevokeKeyDocument = new TypedDocumentString(`
    mutation RevokeKey($id: ID!) {
  revokeApiKey(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<RevokeKeyMutation, RevokeKeyMutationVariables>;
export const RoleListDocument = new TypedDocumentString(`
    query RoleList {
  roles {
    ...RoleSettings
  }
}
    fragment RoleSettings on Role {
  name
  permissions
  builtIn
}`) as unknown as TypedDocumentString<RoleListQuery, RoleListQueryVariables>;
export const AddRoleDocument = new TypedDocumentString(`
    mutation AddRole($input: CreateRoleInput!) {
  createRole(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<AddRoleMutation, AddRoleMutationVariables>;
export const EditRoleDocument = new TypedDocumentString(`
    mutation EditRole($input: UpdateRoleInput!) {
  updateRole(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<EditRoleMutation, EditRoleMutationVariables>;
export const DeleteRoleDocument = new TypedDocumentString(`
    mutation DeleteRole($name: String!) {
  deleteRole(input: {name: $name}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<DeleteRoleMutation, DeleteRoleMutationVariables>;
export const SpendTotalsDocument = new TypedDocumentString(`
    query SpendTotals($firstDay: Date) {
  viewer {
    organization {
      credit
    }
  }
  total: spend(firstDay: $firstDay, first: 1) {
    nodes {
      ...SpendFigures
    }
  }
}
    fragment SpendFigures on Spend {
  calls
  unpricedCalls
  inputTokens
  outputTokens
  cost
}`) as unknown as TypedDocumentString<SpendTotalsQuery, SpendTotalsQueryVariables>;
export const SpendGroupsDocument = new TypedDocumentString(`
    query SpendGroups($groupBy: [SpendGrouping!], $firstDay: Date, $after: String) {
  spend(groupBy: $groupBy, firstDay: $firstDay, after: $after) {
    nodes {
      ...SpendFigures
      day
      model
      purpose
      boardId
      board {
        name
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment SpendFigures on Spend {
  calls
  unpricedCalls
  inputTokens
  outputTokens
  cost
}`) as unknown as TypedDocumentString<SpendGroupsQuery, SpendGroupsQueryVariables>;
export const OrganizationSettingsDocument = new TypedDocumentString(`
    query OrganizationSettings {
  viewer {
    serverAdmin
    organization {
      id
      name
      credit
      markupPercent
      capturePolicy
      allowPrivateAddresses
    }
  }
}
    `) as unknown as TypedDocumentString<OrganizationSettingsQuery, OrganizationSettingsQueryVariables>;
export const EditOrganizationDocument = new TypedDocumentString(`
    mutation EditOrganization($input: UpdateOrganizationInput!) {
  updateOrganization(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<EditOrganizationMutation, EditOrganizationMutationVariables>;
export const ProviderListDocument = new TypedDocumentString(`
    query ProviderList {
  providers {
    ...ProviderSettings
  }
  providerKinds {
    kind
    defaultBaseUrl
    defaultModel
  }
  roles {
    name
  }
  viewer {
    serverAdmin
  }
}
    fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  hasKey
  defaultModel
  concurrency
  prices
  allModelsEnabled
  roles
  isDefault
  models {
    name
    enabled
  }
}`) as unknown as TypedDocumentString<ProviderListQuery, ProviderListQueryVariables>;
export const AddProviderDocument = new TypedDocumentString(`
    mutation AddProvider($input: CreateProviderInput!) {
  createProvider(input: $input) {
    ...SavedProvider
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}
fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  hasKey
  defaultModel
  concurrency
  prices
  allModelsEnabled
  roles
  isDefault
  models {
    name
    enabled
  }
}
fragment SavedProvider on ProviderPayload {
  provider {
    ...ProviderSettings
  }
  userErrors {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<AddProviderMutation, AddProviderMutationVariables>;
export const EditProviderDocument = new TypedDocumentString(`
    mutation EditProvider($input: UpdateProviderInput!) {
  updateProvider(input: $input) {
    ...SavedProvider
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}
fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  hasKey
  defaultModel
  concurrency
  prices
  allModelsEnabled
  roles
  isDefault
  models {
    name
    enabled
  }
}
fragment SavedProvider on ProviderPayload {
  provider {
    ...ProviderSettings
  }
  userErrors {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<EditProviderMutation, EditProviderMutationVariables>;
export const ListProviderModelsDocument = new TypedDocumentString(`
    mutation ListProviderModels($id: ID!) {
  refreshProviderModels(input: {id: $id}) {
    ...SavedProvider
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}
fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  hasKey
  defaultModel
  concurrency
  prices
  allModelsEnabled
  roles
  isDefault
  models {
    name
    enabled
  }
}
fragment SavedProvider on ProviderPayload {
  provider {
    ...ProviderSettings
  }
  userErrors {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<ListProviderModelsMutation, ListProviderModelsMutationVariables>;
export const MakeDefaultProviderDocument = new TypedDocumentString(`
    mutation MakeDefaultProvider($id: ID!) {
  setDefaultProvider(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<MakeDefaultProviderMutation, MakeDefaultProviderMutationVariables>;
export const DeleteProviderDocument = new TypedDocumentString(`
    mutation DeleteProvider($id: ID!) {
  deleteProvider(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<DeleteProviderMutation, DeleteProviderMutationVariables>;
export const EndpointListDocument = new TypedDocumentString(`
    query EndpointList {
  endpoints {
    ...EndpointSettings
  }
}
    fragment EndpointSettings on Endpoint {
  id
  name
  purpose
  url
  headerNames
  concurrency
  callPrice
  body
  replyPath
  conditions {
    name
    values
  }
}`) as unknown as TypedDocumentString<EndpointListQuery, EndpointListQueryVariables>;
export const AddEndpointDocument = new TypedDocumentString(`
    mutation AddEndpoint($input: CreateEndpointInput!) {
  createEndpoint(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<AddEndpointMutation, AddEndpointMutationVariables>;
export const EditEndpointDocument = new TypedDocumentString(`
    mutation EditEndpoint($input: UpdateEndpointInput!) {
  updateEndpoint(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<EditEndpointMutation, EditEndpointMutationVariables>;
export const DeleteEndpointDocument = new TypedDocumentString(`
    mutation DeleteEndpoint($id: ID!) {
  deleteEndpoint(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<DeleteEndpointMutation, DeleteEndpointMutationVariables>;
export const ToolListDocument = new TypedDocumentString(`
    query ToolList($after: String) {
  tools(after: $after) {
    nodes {
      ...ToolSettings
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ToolSettings on Tool {
  id
  name
  definition
}`) as unknown as TypedDocumentString<ToolListQuery, ToolListQueryVariables>;
export const AddToolDocument = new TypedDocumentString(`
    mutation AddTool($input: CreateToolInput!) {
  createTool(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<AddToolMutation, AddToolMutationVariables>;
export const EditToolDocument = new TypedDocumentString(`
    mutation EditTool($input: UpdateToolInput!) {
  updateTool(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<EditToolMutation, EditToolMutationVariables>;
export const DeleteToolDocument = new TypedDocumentString(`
    mutation DeleteTool($id: ID!) {
  deleteTool(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<DeleteToolMutation, DeleteToolMutationVariables>;
export const SnapshotInFullDocument = new TypedDocumentString(`
    query SnapshotInFull($id: ID!) {
  snapshot(id: $id) {
    id
    name
    url
    parentId
    createdAt
    columnCount
    rowCount
    payload
  }
}
    `) as unknown as TypedDocumentString<SnapshotInFullQuery, SnapshotInFullQueryVariables>;
export const SnapshotListDocument = new TypedDocumentString(`
    query SnapshotList($after: String) {
  snapshots(after: $after) {
    nodes {
      id
      name
      url
      columnCount
      rowCount
      createdAt
      expiresAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<SnapshotListQuery, SnapshotListQueryVariables>;
export const ShareLimitsDocument = new TypedDocumentString(`
    query ShareLimits($id: ID!) {
  snapshotLimits {
    columns
    rows
  }
  board(id: $id) {
    rowCount
  }
}
    `) as unknown as TypedDocumentString<ShareLimitsQuery, ShareLimitsQueryVariables>;
export const RowsToShareDocument = new TypedDocumentString(`
    query RowsToShare($id: ID!, $first: Int!, $offset: Int!, $onlyDifferences: Boolean!, $onlyFailures: Boolean!) {
  board(id: $id) {
    matchingRows(
      first: $first
      offset: $offset
      onlyDifferences: $onlyDifferences
      onlyFailures: $onlyFailures
    ) {
      nodes {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RowsToShareQuery, RowsToShareQueryVariables>;
export const RangeToShareDocument = new TypedDocumentString(`
    query RangeToShare($id: ID!, $first: Int!, $offset: Int!) {
  board(id: $id) {
    rows(first: $first, offset: $offset) {
      nodes {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RangeToShareQuery, RangeToShareQueryVariables>;
export const ShareBoardDocument = new TypedDocumentString(`
    mutation ShareBoard($input: ShareBoardInput!) {
  shareBoard(input: $input) {
    snapshot {
      id
      url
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
}`) as unknown as TypedDocumentString<ShareBoardMutation, ShareBoardMutationVariables>;
export const ForkSnapshotDocument = new TypedDocumentString(`
    mutation ForkSnapshot($id: ID!) {
  forkSnapshot(input: {id: $id}) {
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
}`) as unknown as TypedDocumentString<ForkSnapshotMutation, ForkSnapshotMutationVariables>;
export const DeleteSnapshotDocument = new TypedDocumentString(`
    mutation DeleteSnapshot($id: ID!) {
  deleteSnapshot(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<DeleteSnapshotMutation, DeleteSnapshotMutationVariables>;
export const TraceListDocument = new TypedDocumentString(`
    query TraceList($after: String, $source: TraceSource) {
  traces(after: $after, source: $source) {
    nodes {
      ...TraceFacts
      input(maxLength: 200)
      output(maxLength: 200)
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment TraceFacts on Trace {
  id
  source
  createdAt
  name
  providerName
  model
  captured
  cost
  latencyMs
  usage {
    inputTokens
    outputTokens
    cachedTokens
    reasoningTokens
    estimated
  }
  error {
    code
    message
  }
}`) as unknown as TypedDocumentString<TraceListQuery, TraceListQueryVariables>;
export const TraceInFullDocument = new TypedDocumentString(`
    query TraceInFull($id: ID!) {
  trace(id: $id) {
    ...TraceFacts
    finishReason
    output
    reasoning
    params
    tools
    responseFormat
    expectedOutput
    metadata
    messages {
      role
      content
      toolCalls
    }
    toolCalls {
      name
      arguments
    }
    score {
      ...TraceScore
    }
    cell {
      scores {
        ...TraceScore
      }
    }
    judges {
      id
      score {
        scorerId
      }
    }
  }
}
    fragment TraceFacts on Trace {
  id
  source
  createdAt
  name
  providerName
  model
  captured
  cost
  latencyMs
  usage {
    inputTokens
    outputTokens
    cachedTokens
    reasoningTokens
    estimated
  }
  error {
    code
    message
  }
}
fragment TraceScore on Score {
  ...ScoreMark
  reasoning
  error {
    message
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
}`) as unknown as TypedDocumentString<TraceInFullQuery, TraceInFullQueryVariables>;
export const TraceScorersDocument = new TypedDocumentString(`
    query TraceScorers {
  scorers(first: 200) {
    nodes {
      id
      name
      paid
      usable
    }
  }
}
    `) as unknown as TypedDocumentString<TraceScorersQuery, TraceScorersQueryVariables>;
export const OpenTraceDocument = new TypedDocumentString(`
    mutation OpenTrace($id: ID!) {
  openTrace(input: {id: $id}) {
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
}`) as unknown as TypedDocumentString<OpenTraceMutation, OpenTraceMutationVariables>;
export const ScoreTraceDocument = new TypedDocumentString(`
    mutation ScoreTrace($input: ScoreTraceInput!) {
  scoreTrace(input: $input) {
    scores {
      ...TraceScore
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
fragment TraceScore on Score {
  ...ScoreMark
  reasoning
  error {
    message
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
}`) as unknown as TypedDocumentString<ScoreTraceMutation, ScoreTraceMutationVariables>;
export const DeleteTraceDocument = new TypedDocumentString(`
    mutation DeleteTrace($id: ID!) {
  deleteTrace(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
}`) as unknown as TypedDocumentString<DeleteTraceMutation, DeleteTraceMutationVariables>;
export const WallRunsDocument = new TypedDocumentString(`
    query WallRuns {
  latest: runs(first: 12) {
    nodes {
      ...WallRun
    }
  }
  running: runs(status: RUNNING) {
    nodes {
      ...WallRun
    }
  }
  waiting: runs(status: WAITING) {
    nodes {
      ...WallRun
    }
  }
}
    fragment WallRun on Run {
  ...RunState
  createdAt
  endedAt
  board {
    id
    name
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
}`) as unknown as TypedDocumentString<WallRunsQuery, WallRunsQueryVariables>;
export const WallUpdatesDocument = new TypedDocumentString(`
    subscription WallUpdates {
  runUpdates {
    ...WallRun
  }
}
    fragment WallRun on Run {
  ...RunState
  createdAt
  endedAt
  board {
    id
    name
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
}`) as unknown as TypedDocumentString<WallUpdatesSubscription, WallUpdatesSubscriptionVariables>;
export const WallStandingDocument = new TypedDocumentString(`
    query WallStanding($id: ID!) {
  run(id: $id) {
    summaries {
      column {
        letter
        name
        model
      }
      metrics {
        scorerName
        mean
      }
      comparisons {
        decision
      }
      verdict
    }
  }
}
    `) as unknown as TypedDocumentString<WallStandingQuery, WallStandingQueryVariables>;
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