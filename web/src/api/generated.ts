/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** Names the generated cases that a person has checked. */
export type AcceptRuleTestCasesInput = {
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The test cases. */
  ids: Array<string | number>;
};

/** Names the version that becomes a new column. */
export type AddColumnFromVersionInput = {
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Unless given, its name and number, such as `Brief v2`. */
  name?: string | null | undefined;
  /** The version. */
  versionId: string | number;
};

/** A new last column. */
export type AddColumnInput = {
  /** The board. */
  boardId: string | number;
  /** What differs from the last prompt column, or a column of another kind. */
  column?: ColumnInput | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
};

/** A comment on one cell. */
export type AddCommentInput = {
  /** The cell. */
  cellId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What to say. */
  text: string;
};

/** New rows for a dataset. */
export type AddDatasetRowsInput = {
  /** The dataset. */
  datasetId: string | number;
  /** In place of `rows`. A header `split` gives each row's split, unless it is mapped. */
  file?: RowFileInput | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Make them the only current rows. */
  replace?: boolean;
  /** Rows, in order. */
  rows?: Array<RowInput> | null | undefined;
  /** For the new rows that have none. */
  split?: string | null | undefined;
};

/** New rows. */
export type AddRowsInput = {
  /** The board. */
  boardId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** The index that the first new row gets. Unless given, they come last. */
  index?: number | null | undefined;
  /** The rows, in order. */
  rows: Array<RowInput>;
};

/** How a result came about, strongest first. */
export type Assurance =
  /** Generated, fetched or checked by Proofboard itself. */
  | 'INDEPENDENTLY_OBSERVED'
  /** A model's opinion. */
  | 'MODEL_JUDGED'
  /** Taken on trust, from a recording or a remote scorer. */
  | 'SELF_REPORTED';

/** The way by which a change came in. */
export type AuditSource =
  /** A request to the server, from the page or any other client. */
  | 'API'
  /** A command that opened the store itself, without a key. */
  | 'COMMAND'
  /** A process that started, because of its settings. */
  | 'SETTINGS';

/** The most that a run may use, judges included. Either or both. */
export type BudgetInput = {
  /** Shared equally among the columns that call a model. */
  tokens?: number | null | undefined;
  /** One pool, spent row by row. It needs the price of every model. */
  usd?: string | null | undefined;
};

/** What a call was for. */
export type CallPurpose =
  /** A user's function. What it spends itself is not charged. */
  | 'FUNCTION'
  /** A score, or trying, testing or writing cases for a rule. */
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

/** Names the board whose rows all go. */
export type ClearRowsInput = {
  /** The board. */
  boardId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
};

/** An omitted field stays as it is in an update, and null unsets one. */
export type ColumnInput = {
  /** The fields of a row that are sent as images or PDFs. */
  attachments?: Array<string> | null | undefined;
  /** What of an output the scorers read: `{json: PATH}` or `{regex: PATTERN}`. Beside `regex`, `pick: "last"` takes the last match. */
  extract?: unknown;
  /** A named prompt to copy, as `NAME@LABEL` or `NAME@VERSION`; `NAME` alone means production. The other fields then change the copy. */
  fromPrompt?: string | null | undefined;
  /** Unless given, `output` makes it RECORDED and `targetId` TARGET. */
  kind?: ColumnKind | null | undefined;
  /** The name of any of `columnKinds`, in place of `kind`. */
  kindName?: string | null | undefined;
  /** Tools of the library to copy into `tools`, each replacing one of its name. */
  libraryToolIds?: Array<string | number> | null | undefined;
  /** The most model calls for one message of the user's. Null for 8. */
  maxSteps?: number | null | undefined;
  /** All its messages. */
  messages?: Array<MessageInput> | null | undefined;
  /** Null for the provider's default. */
  model?: string | null | undefined;
  /** What people call it. */
  name?: string | null | undefined;
  /** All of its kind's own settings: see `optionsSchema`. */
  options?: unknown;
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
  /** `jinja` for loops, conditions and filters in its templates. Null for plain variables. */
  template?: string | null | undefined;
  /** What answers each tool, by its name: a template, `{target: NAME}` or `{function: NAME}`. */
  toolResults?: unknown;
  /** The tools to offer, in OpenAI's form. */
  tools?: unknown;
  /** The user's messages, one after another: a list of templates, or `{from: FIELD}` for the row's own. */
  turns?: unknown;
  /** A model that plays the user: `{prompt, provider, model, max_turns, params}`. */
  user?: unknown;
};

/** Where a column's outputs come from. */
export type ColumnKind =
  /** Any other of `columnKinds`; `kindName` says which. */
  | 'OTHER'
  /** A model, called with the column's messages. */
  | 'PROMPT'
  /** The rows themselves; nothing is called. */
  | 'RECORDED'
  /** The user's own system, over HTTP. */
  | 'TARGET';

/** What a part of a comparison is. */
export type ComparisonPartKind =
  /** The rows that expect one label. */
  | 'CLASS'
  /** One field of the answers. */
  | 'FIELD'
  /** A scorer other than the first. */
  | 'SCORER'
  /** The rows that share one value of a field. */
  | 'SLICE';

/** Names the board to copy. */
export type CopyBoardInput = {
  /** The board. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The copy's name. */
  name?: string | null | undefined;
};

/** Names the column to copy. */
export type CopyColumnInput = {
  /** The column. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
};

/** A new key of the caller's organization. */
export type CreateApiKeyInput = {
  /** Says who or what will hold it. */
  name: string;
  /** viewer, editor, admin, dashboard or the name of a custom role. */
  role: string;
};

/** Names the version to try an edit against. */
export type CreateBoardFromPromptInput = {
  /** `NAME@LABEL` or `NAME@VERSION`; `NAME` alone means production. */
  fromPrompt: string;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
};

/** The traces to replay, and the model to replay them on. */
export type CreateBoardFromTracesInput = {
  /** Which traces. By default all but judges'. */
  filter?: TraceFilterInput | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The most rows. The latest traces that can be rows are taken. */
  limit?: number;
  /** Column B's. Null for its provider's default. */
  model?: string | null | undefined;
  /** The new board's name. */
  name?: string | null | undefined;
  /** Column B's, by id or name. Null for the default. */
  providerId?: string | number | null | undefined;
  /** Null for a pairwise judge and, where there are tools, a check that the same are called. */
  scorerIds?: Array<string | number> | null | undefined;
};

/** A new board. */
export type CreateBoardInput = {
  /** Its columns, from A. */
  columns?: Array<ColumnInput> | null | undefined;
  /** What it is for. */
  description?: string | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What people call it. */
  name: string;
  /** Its rows. */
  rows?: Array<RowInput> | null | undefined;
  /** The first one decides. */
  scorerIds?: Array<string | number> | null | undefined;
};

/** The traces to keep as a dataset. */
export type CreateDatasetFromTracesInput = {
  /** Which traces. By default all but judges'. */
  filter?: TraceFilterInput | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The most rows. The latest traces that can be rows are taken. */
  limit?: number;
  /** The new dataset's name. */
  name: string;
};

/** A new dataset: empty, or with `rows` or a `file`. */
export type CreateDatasetInput = {
  /** In place of `rows`. A header `split` gives each row's split, unless it is mapped. */
  file?: RowFileInput | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What people call it. */
  name: string;
  /** Rows, in order. */
  rows?: Array<RowInput> | null | undefined;
  /** For the new rows that have none. */
  split?: string | null | undefined;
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
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What a column or a scorer may call it. */
  name: string;
  /** What it is called for. It cannot be changed. */
  purpose: EndpointPurpose;
  /** Where a target's answer holds the reply, such as `choices.0.text`. */
  replyPath?: string | null | undefined;
  /** Where its requests are posted. */
  url: string;
};

/** A new invitation to the caller's organization. */
export type CreateInvitationInput = {
  /** The address that the issuer knows them by. */
  email: string;
  /** viewer, editor, admin, dashboard or the name of a custom role. */
  role: string;
};

/** A new provider. */
export type CreateProviderInput = {
  /** Stored encrypted and never shown. Null for none. */
  apiKey?: string | null | undefined;
  /** Null for the vendor's own. */
  baseUrl?: string | null | undefined;
  /** Certificate authorities in PEM, trusted for this provider beside the server's. */
  caCertificate?: string | null | undefined;
  /** The most calls open at once. Unless set it starts at 8 and rises, or is 1 for local. */
  concurrency?: number | null | undefined;
  /** Whether `concurrency` is only where it starts. Giving a `concurrency` alone turns this off. */
  concurrencyRises?: boolean | null | undefined;
  /** The model of a column or judge that names none. */
  defaultModel?: string | null | undefined;
  /** The only models that may be called. Null enables all. */
  enabledModels?: Array<string> | null | undefined;
  /** Sent with each call, as a gateway may need, in place of any that it had. */
  headers?: Array<HeaderInput> | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** One of `providerKinds`. `openai` is also for compatible servers. */
  kind: string;
  /** Unique in the organization. */
  name: string;
  /** Dollars per million tokens, which win over list prices: `{MODEL: {input, output, cached_input, cache_write}}`, the last two optional. */
  prices?: unknown;
  /** For vertex. Null takes that of the credentials. */
  project?: string | null | undefined;
  /** For bedrock and vertex. Null takes the server's own. */
  region?: string | null | undefined;
  /** The account's limit. Null follows the provider's headers and refusals. */
  requestsPerMinute?: number | null | undefined;
  /** The roles that may use it, beside admin. Null admits all. */
  roles?: Array<string> | null | undefined;
  /** The account's limit on input and output together. Null follows the provider's headers and refusals. */
  tokensPerMinute?: number | null | undefined;
};

/** A new custom role. */
export type CreateRoleInput = {
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Up to 64 lower-case letters, digits, `_`, `.` and `-`. */
  name: string;
  /** Such as `playground.get`; `admin` has them all. */
  permissions: Array<string>;
};

/** A new rule. */
export type CreateRuleInput = {
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** How binding it is. */
  modality?: Modality;
  /** Its judge's model. Null for the provider's default. */
  model?: string | null | undefined;
  /** Null for the start of its statement. */
  name?: string | null | undefined;
  /** Its judge's provider, by id or name. Null for the default. */
  providerId?: string | number | null | undefined;
  /** How much a violation matters. */
  severity?: Severity;
  /** The requirement, in plain language. */
  statement: string;
};

/** A cell that a `rule` scorer judged wrongly. */
export type CreateRuleTestCaseFromCellInput = {
  /** The cell. */
  cellId: string | number;
  /** Without it, what people's labels say, or else the opposite of what the judge said. */
  expectedVerdict?: ExpectedVerdict | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Without it, the cell's column and row. */
  name?: string | null | undefined;
  /** Where a case has the same sample and the other verdict, give that case this verdict. Otherwise that is refused with CASE_CONFLICT. */
  replace?: boolean;
  /** A rule that need not have scored the cell. `scorerId` then picks the labels that count. */
  ruleId?: string | number | null | undefined;
  /** Needed where several rules scored it. */
  scorerId?: string | number | null | undefined;
};

/** A new test case. */
export type CreateRuleTestCaseInput = {
  /** The right answer. */
  expectedVerdict: ExpectedVerdict;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What the sample is. */
  inputType?: RuleInputType;
  /** What tells it from the rule's other cases. */
  name: string;
  /** Where a case has the same sample and the other verdict, give that case this verdict. Otherwise that is refused with CASE_CONFLICT. */
  replace?: boolean;
  /** The rule that it tests. */
  ruleId: string | number;
  /** Code, a JSON object of facts, or a narrative. */
  sampleInput: string;
};

/** A new scorer. */
export type CreateScorerInput = {
  /** The keys that a scorer has in a board file, all of them at once. */
  config?: unknown;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** One of `scorerKinds`. */
  kind: string;
  /** What its scores are shown under. */
  name: string;
  /** The roles that may use it, beside admin; null admits all. Needs `provider.manage`. */
  roles?: Array<string> | null | undefined;
};

/** A new suite, with its first version. */
export type CreateSuiteInput = {
  /** At least one. */
  checks: Array<PinInput>;
  /** The saved version whose rows it freezes. A dataset's id saves its current rows as a version, unless the mutation is refused. */
  datasetVersionId: string | number;
  /** Without it: the first check, no margin, 0.95. */
  decisionRule?: DecisionRuleInput | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What people call it. */
  name: string;
  /** Freeze this split's rows alone. */
  split?: string | null | undefined;
  /** For an experiment that brings none of its own. */
  tokenBudget?: number | null | undefined;
};

/** A suite's next version. */
export type CreateSuiteVersionInput = {
  /** At least one. */
  checks: Array<PinInput>;
  /** The saved version whose rows it freezes. A dataset's id saves its current rows as a version, unless the mutation is refused. */
  datasetVersionId: string | number;
  /** Without it: the first check, no margin, 0.95. */
  decisionRule?: DecisionRuleInput | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Freeze this split's rows alone. */
  split?: string | null | undefined;
  /** The suite. */
  suiteId: string | number;
  /** For an experiment that brings none of its own. */
  tokenBudget?: number | null | undefined;
};

/** A new tool for the library. */
export type CreateToolInput = {
  /** In OpenAI's form: `{"type": "function", "function": …}`. */
  definition: unknown;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
};

/** A new webhook. */
export type CreateWebhookInput = {
  /** False also gives up its pending deliveries. */
  enabled?: boolean | null | undefined;
  /** What it is told of; all of them unless set. */
  events?: Array<WebhookEvent> | null | undefined;
  /** Says who receives it. */
  name: string;
  /** Where its requests are posted. */
  url: string;
};

/** An omitted field stays as it is, and null unsets one. */
export type DatasetRowChangesInput = {
  /** The reference. */
  expectedOutput?: unknown;
  /** Text, or an object of variables. */
  input?: unknown;
  /** Anything else about the row. */
  metadata?: unknown;
  /** Its own scorers, each as in a board file. They are kept in `metadata`, as `row_scorers`. */
  scorers?: unknown;
  /** Its split. */
  split?: string | null | undefined;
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

/** How a variant is judged against the baseline. */
export type DecisionRuleInput = {
  /** From 0.5 to 0.9999. */
  confidence?: number;
  /** The loss that still counts as NOT_WORSE, as a share of the check's range. */
  margin?: number;
  /** One of the checks; else the first. */
  scorerId?: string | number | null | undefined;
};

/** What an endpoint is called for. */
export type EndpointPurpose =
  /** It scores outputs, for a `remote` scorer. */
  | 'SCORER'
  /** It answers rows, in a target column. */
  | 'TARGET';

/** A rule and a sample. Code wins over facts; with neither, the context is empty. */
export type EvaluateRuleInput = {
  /** Without it, the default provider's default model. */
  judge?: ModelInput | null | undefined;
  /** How binding it is. */
  modality?: Modality;
  /** A snippet or a unified diff. */
  sampleCode?: string | null | undefined;
  /** An object, optionally with `narrative`. */
  sampleFacts?: unknown;
  /** How much a violation matters. */
  severity?: Severity;
  /** The requirement, in plain language. */
  statement: string;
};

/** The right answer to a test case. */
export type ExpectedVerdict =
  /** The sample follows the rule. */
  | 'ALLOW'
  /** The sample breaks the rule. */
  | 'DENY';

/** Why a model stopped writing. */
export type FinishReason =
  /** The provider's content filter stopped it. */
  | 'FILTERED'
  /** It reached `max_tokens`. */
  | 'LENGTH'
  /** It still asked for tools at the column's `maxSteps`. */
  | 'MAX_STEPS'
  /** The provider gave another reason. */
  | 'OTHER'
  /** It had finished. */
  | 'STOP'
  /** It asked for tools. */
  | 'TOOL_CALLS';

/** Names the snapshot to fork. */
export type ForkSnapshotInput = {
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The new board's name. */
  name?: string | null | undefined;
  /** The snapshot. */
  snapshotId: string | number;
};

/** What a function is called for. */
export type FunctionRole =
  /** It answers a row, in a column of the kind `function`. */
  | 'COLUMN'
  /** It grades an answer, in a scorer of the kind `python`. */
  | 'SCORER'
  /** It answers a model's tool calls, in a column's `toolResults`. */
  | 'TOOL';

/** What cases to have a model write. */
export type GenerateRuleTestCasesInput = {
  /** A hard cap. */
  budget?: BudgetInput | null | undefined;
  /** How many; about half are to break the rule. */
  count?: number;
  /** The rule. */
  ruleId: string | number;
  /** Without it, a Gemini provider's default model, else the rule's judge. */
  writer?: ModelInput | null | undefined;
};

/** A secret HTTP header. */
export type HeaderInput = {
  /** Such as `Authorization`. */
  name: string;
  /** Stored encrypted and never shown. */
  value: string;
};

/** Which headers feed a row. What is omitted goes by the standard headers. */
export type HeaderMappingInput = {
  /** The expected output is a list of acceptable answers. */
  anyOf?: boolean | null | undefined;
  /** With one header in `input`, the input is its cell, not an object. */
  bareInput?: boolean;
  /** A chat. Its last assistant turn is the expected output, the rest the input's `messages`. */
  chat?: string | null | undefined;
  /** As a board file does, recognize chat records (`messages`, or `input` and `ideal`), and a JSON object's list of rows under any key. */
  detectShape?: boolean;
  /** In place of `expectedOutput`: the fields of an expected object. A blank cell is null. */
  expectedFields?: Array<string> | null | undefined;
  /** The expected output. Here and in `input` and `metadata`, `answers.text.0` is a nested field. */
  expectedOutput?: string | null | undefined;
  /** The part of the expected output to keep, as a column's `extract`. */
  extract?: unknown;
  /** The names of the columns of a table that has no header. */
  headers?: Array<string> | null | undefined;
  /** The input's fields. Unless given, every header that remains. */
  input?: Array<string> | null | undefined;
  /** With `bareInput`, templates can read the cell by its header too, which is kept in the row's metadata as `input_header`. */
  keepHeader?: boolean;
  /** The expected output is a number from 0, which stands for one of these. */
  labels?: Array<string> | null | undefined;
  /** Read only this many rows from the top. */
  limit?: number | null | undefined;
  /** The metadata's fields. */
  metadata?: Array<string> | null | undefined;
  /** Where the list of rows is in JSON or YAML, such as `data.paragraphs.qas`. */
  path?: string | null | undefined;
  /** Keep this many rows, drawn at random and left in their order. */
  sample?: number | null | undefined;
  /** The same seed draws the same `sample`. Unless given, 0. */
  seed?: number | null | undefined;
  /** The expected output is a text with this between its acceptable answers. */
  separator?: string | null | undefined;
  /** The sheet of a workbook. */
  sheet?: string | null | undefined;
  /** Headers to leave out, even standard ones. */
  unused?: Array<string> | null | undefined;
};

/** A file of labels for a review. */
export type ImportLabelsInput = {
  /** With `row`, `column` and `label`, and optionally `repeat`, `note` and `author`. */
  file: RowFileInput;
  /** You state that the file's rows were chosen at random. Only then do they correct a verdict. */
  random?: boolean;
  /** The review. */
  reviewId: string | number;
};

/** New rows from a file. */
export type ImportRowsInput = {
  /** The board. */
  boardId: string | number;
  /** The file, and how its headers map. */
  file: RowFileInput;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Make them the only rows. A row with the same input as before keeps its id and results. */
  replace?: boolean;
};

/** A label for one cell. */
export type LabelCellInput = {
  /** The cell. */
  cellId: string | number;
  /** The reason for the label. */
  note?: string | null | undefined;
  /** One of the scorers of the cell's run. */
  scorerId?: string | number | null | undefined;
  /** On the scorer's scale. Without a scorer, 1 for good or 0 for bad. */
  value: number;
};

/** A label for one answer of an item. */
export type LabelInput = {
  /** The `id` of a `ReviewAnswer`. */
  answerId: string | number;
  /** The reason for the label. */
  note?: string | null | undefined;
  /** On the scorer's scale: 1 or 0 for pass or fail. */
  value: number;
};

/** Where a label was given. */
export type LabelSource =
  /** On a cell that its author picked. */
  | 'CELL'
  /** It was imported. */
  | 'FILE'
  /** In a review, blind to the column and the judge. */
  | 'REVIEW';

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

/** How binding a statement is. It never negates the statement. */
export type Modality =
  /** Guidance: only a plain contradiction breaks it. */
  | 'INFO'
  /** A permission: using it and not using it both comply. */
  | 'MAY'
  /** Strictly binding. */
  | 'MUST'
  /** Strictly binding, for a statement that forbids something. */
  | 'MUST_NOT'
  /** Binding unless the sample gives a good reason. */
  | 'SHOULD';

/** A model to call. */
export type ModelInput = {
  /** Null for the provider's default. */
  model?: string | null | undefined;
  /** A provider's id or name. */
  providerId: string | number;
};

/** Where a label is to go. */
export type MovePromptLabelInput = {
  /** Where you saw the label, or 0 for nowhere. If it is elsewhere, this is refused with CONFLICT. */
  expectedVersion?: number | null | undefined;
  /** Such as `production`. */
  label: string;
  /** The prompt's name. */
  name: string;
  /** The reason for the move. */
  note?: string | null | undefined;
  /** The version's number. */
  version: number;
};

/** The stage that a suite version moves to. */
export type MoveSuiteVersionInput = {
  /** The suite version. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The next stage, or any earlier one. */
  stage: SuiteStage;
};

/** Names the row of an experiment to work on. */
export type OpenExperimentRowInput = {
  /** Another of its run's `columns`, in place of its own. */
  columnId?: string | number | null | undefined;
  /** The experiment. */
  experimentId: string | number;
  /** The new board's name. */
  name?: string | null | undefined;
  /** The `row` of one of its cells. */
  rowId: string | number;
};

/** New rows from the clipboard. */
export type PasteRowsInput = {
  /** The board. */
  boardId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** The index that the first new row gets. Unless given, they come last. */
  index?: number | null | undefined;
  /** Unless given, a table that has such rows is refused with SUMMARY_ROW. */
  summaryRows?: SummaryRows | null | undefined;
  /** One row a line, with a tab before the expected output, quoted as spreadsheets copy. */
  text: string;
  /** Those that the prompts read. Without a line of headers, they name a line's first cells. */
  variables?: Array<string> | null | undefined;
};

/** A scorer at one version. */
export type PinInput = {
  /** A scorer's id or name. */
  scorerId: string | number;
  /** Without it, the latest now. */
  version?: number | null | undefined;
};

/** The cell to keep as a reference case. */
export type PromoteCellInput = {
  /** A cell of a board or of an experiment. */
  cellId: string | number;
  /** The dataset that gets the row. */
  datasetId: string | number;
  /** A corrected answer. Without it, the cell's own. */
  expectedOutput?: unknown;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The row's split. */
  split?: string | null | undefined;
};

/** Names the column to keep. */
export type PromoteColumnInput = {
  /** A board's column. */
  columnId: string | number;
  /** Without it, the board's and the column's. */
  name?: string | null | undefined;
};

/** What to put right when a provider cannot be called. */
export type ProviderFault =
  /** The URL is wrong, out of reach, or may not be called. */
  | 'ADDRESS'
  /** The server's certificate is not trusted. */
  | 'CERTIFICATE'
  /** An extra of the package is not installed. */
  | 'EXTRA'
  /** The key, a header or the cloud identity is missing or refused. */
  | 'KEY'
  /** There is no such model, or none is named. */
  | 'MODEL'
  /** Anything else, such as an outage. */
  | 'OTHER'
  /** The proxy is out of reach, or refuses. */
  | 'PROXY'
  /** The credit or a limit is used up. */
  | 'QUOTA';

/** Where a provider and its key come from. */
export type ProviderOrigin =
  /** From the server's environment. */
  | 'ENVIRONMENT'
  /** Declared in a board file, and not listed. */
  | 'FILE'
  /** Added by an admin; the key is stored encrypted. */
  | 'STORED';

/** What to publish, and under which name. */
export type PublishPromptInput = {
  /** A prompt column of a board, or of a run. */
  columnId: string | number;
  /** A column whose board is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Lower-case letters, digits, `_`, `.` and `-`. A new name makes a new prompt. */
  name: string;
  /** What changed, or why. */
  note?: string | null | undefined;
  /** A run that ran exactly this column; any other is refused with RUN_MISMATCH. Left out: the board's fullest such run, if there is one. */
  runId?: string | number | null | undefined;
};

/** Names the column to remove. */
export type RemoveColumnInput = {
  /** The column. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
};

/** Names the rows to remove. */
export type RemoveDatasetRowsInput = {
  /** The dataset. */
  datasetId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Current rows of that dataset. */
  rowIds: Array<string | number>;
};

/** Labels to take back. */
export type RemoveLabelsInput = {
  /** The answers whose labels by the caller are to go. */
  answerIds: Array<string | number>;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The review. */
  reviewId: string | number;
};

/** Names the label to remove. */
export type RemovePromptLabelInput = {
  /** Where you saw the label, or 0 for nowhere. If it is elsewhere, this is refused with CONFLICT. */
  expectedVersion?: number | null | undefined;
  /** Such as `production`. */
  label: string;
  /** The prompt's name. */
  name: string;
  /** The reason for the move. */
  note?: string | null | undefined;
};

/** Names the rows to remove. */
export type RemoveRowsInput = {
  /** The board. */
  boardId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Rows of that board. */
  rowIds: Array<string | number>;
};

/** A board's new name. */
export type RenameBoardInput = {
  /** The board. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Its new name. */
  name: string;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** A dataset's new name. */
export type RenameDatasetInput = {
  /** The dataset. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What people call it. */
  name: string;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** An experiment's new name. */
export type RenameExperimentInput = {
  /** The experiment. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What people call it. */
  name: string;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** A suite's new name. */
export type RenameSuiteInput = {
  /** The suite. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What people call it. */
  name: string;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** A new order of a board's columns. */
export type ReorderColumnsInput = {
  /** The board. */
  boardId: string | number;
  /** Each of its columns once; the first becomes A. */
  columnIds: Array<string | number>;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
};

/** Names the review whose labelled answers to score again. */
export type RescoreReviewInput = {
  /** A hard cap on the judge. */
  budget?: BudgetInput | null | undefined;
  /** The review. */
  reviewId: string | number;
};

/** Names the version that its column gets back. */
export type RestoreColumnVersionInput = {
  /** The version. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
};

/** Names what to take out of the trash. */
export type RestoreTrashItemInput = {
  /** The item's id, or that of the board, the column or any row that it holds. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Only these of its rows. The others stay in the trash. */
  rowIds?: Array<string | number> | null | undefined;
};

/** What became of a row, from the baseline to the candidate. */
export type RowChange =
  /** It scores better. */
  | 'IMPROVED'
  /** Only the baseline has it. */
  | 'MISSING'
  /** Only the candidate has it. */
  | 'NEW'
  /** It scores worse. */
  | 'REGRESSED'
  /** It scores the same or, where no scorer is shared, has the same output. */
  | 'UNCHANGED'
  /** Both have it, but their scores cannot be compared or, where no scorer is shared, their outputs differ. */
  | 'UNSCORED';

/** An omitted field stays as it is, and null unsets one. */
export type RowChangesInput = {
  /** The reference. */
  expectedOutput?: unknown;
  /** Text, or an object of variables. */
  input?: unknown;
  /** Anything else about the row. */
  metadata?: unknown;
  /** Its own scorers, each as in a board file. They are kept in `metadata`, as `row_scorers`. */
  scorers?: unknown;
};

/** Changes to one of several rows. */
export type RowEditInput = {
  /** The row. */
  id: string | number;
  /** The fields to change. */
  row: RowChangesInput;
  /** What they held when you read them, as in `updateRow`. */
  seen?: RowChangesInput | null | undefined;
};

/** A CSV, TSV, JSON, JSON Lines, YAML, Parquet or xlsx file, gzipped or not, in one of `base64`, `text` and `uploadId`. */
export type RowFileInput = {
  /** Its bytes. */
  base64?: string | null | undefined;
  /** That of bytes that are not UTF-8, such as `windows-1251`. Unless given, UTF-16 and Windows-1252 are recognized, and others refused with BAD_ENCODING. */
  encoding?: string | null | undefined;
  /** For other headers. */
  mapping?: HeaderMappingInput | null | undefined;
  /** The file's name, such as `tickets.csv`. */
  name?: string | null | undefined;
  /** Unless given, a table that has such rows is refused with SUMMARY_ROW. */
  summaryRows?: SummaryRows | null | undefined;
  /** Its content, where that is text. */
  text?: string | null | undefined;
  /** What `POST /api/v1/uploads` gave for it. For large files. */
  uploadId?: string | number | null | undefined;
};

/** One case. */
export type RowInput = {
  /** The reference that scorers compare with. */
  expectedOutput?: unknown;
  /** Text, or an object with a field for each variable. */
  input: unknown;
  /** Anything else about the row. */
  metadata?: unknown;
  /** Its own scorers, each as in a board file. They are kept in `metadata`, as `row_scorers`. */
  scorers?: unknown;
};

/** How a run's rows were picked, where they are no fair sample. */
export type RowPick =
  /** By their numbers: `run --row`. */
  | 'BY_HAND'
  /** They had failed: `run --only-failures`. */
  | 'FAILURES';

/** How a row came into its dataset. */
export type RowSource =
  /** It came from a file. */
  | 'IMPORT'
  /** It was typed, or sent as a value. */
  | 'MANUAL'
  /** A cell was promoted as a reference case. */
  | 'PLAYGROUND';

/** What a sample is. Each has a prompt of its own. */
export type RuleInputType =
  /** A snippet or a unified diff. */
  | 'CODE'
  /** A JSON object of facts, or else a narrative. */
  | 'FACTS';

/** Where a test case came from. */
export type RuleTestCaseOrigin =
  /** It is a cell's output that the judge got wrong. */
  | 'CELL'
  /** A model wrote it, and its expected verdict. */
  | 'GENERATED'
  /** Someone wrote it. */
  | 'WRITTEN';

/** What of a board to run, and how. */
export type RunBoardInput = {
  /** The board. */
  boardId: string | number;
  /** A hard cap. */
  budget?: BudgetInput | null | undefined;
  /** With `rowIds`, narrows the run, down to one cell. */
  columnIds?: Array<string | number> | null | undefined;
  /** Sent again, it gives the same run back. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The loss that still counts as NOT_WORSE, as a share of the scorer's range. */
  margin?: number;
  /** How often each column answers each row. */
  repeats?: number;
  /** Call the model again where a result could be reused. */
  rerun?: boolean;
  /** Ask the judges again where their scores could be reused. */
  rescore?: boolean;
  /** Without it, every row. */
  rowIds?: Array<string | number> | null | undefined;
  /** Gives the order of rows under a budget or an early stop. Without it, one is drawn. */
  seed?: number | null | undefined;
  /** Stop each column once the first scorer has settled its comparison. */
  stopWhenDecided?: boolean;
};

/** Variants to run over a suite version. */
export type RunExperimentInput = {
  /** A hard cap. Without `tokens`, the version's `tokenBudget` applies. One cap is required. */
  budget?: BudgetInput | null | undefined;
  /** Sent again, it gives the same run back. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Comes before each variant's name. Without it, the suite version's. */
  name?: string | null | undefined;
  /** How often each variant answers each row. */
  repeats?: number;
  /** A version that is not a draft. */
  suiteVersionId: string | number;
  /** 1 to 6. */
  variants: Array<VariantInput>;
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

/** The run has a row for each test case and a column for each judge; without `judges`, each rule's own. */
export type RunRuleTestsInput = {
  /** A hard cap. */
  budget?: BudgetInput | null | undefined;
  /** Sent again, it gives the same run back. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The judges to compare. */
  judges?: Array<ModelInput> | null | undefined;
  /** Leave out the generated cases that nobody has accepted. */
  onlyReviewed?: boolean;
  /** How often each judge decides each case. */
  repeats?: number;
  /** The rules. */
  ruleIds: Array<string | number>;
};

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

/** Which rows to draw, and for which board. */
export type SampleDatasetInput = {
  /** The board to fill. */
  boardId: string | number;
  /** How many rows; all of them where there are fewer. */
  count?: number;
  /** Draw from its current rows. */
  datasetId?: string | number | null | undefined;
  /** Draw from this saved version instead. */
  datasetVersionId?: string | number | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Make them the board's only rows. A row that was there before keeps its results. */
  replace?: boolean;
  /** The same seed draws the same rows, in every release. Without it, one is drawn. */
  seed?: number | null | undefined;
  /** Draw from this split alone. */
  split?: string | null | undefined;
};

/** Names the board to save. */
export type SaveBoardInput = {
  /** The board. */
  boardId: string | number;
  /** Comes before each column's name. Without it, the board's. */
  name?: string | null | undefined;
};

/** What of a dataset to freeze. */
export type SaveDatasetVersionInput = {
  /** The dataset. */
  datasetId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** A line about the version. */
  note?: string | null | undefined;
  /** Freeze this split's rows alone. */
  split?: string | null | undefined;
};

/** What of a board to score. */
export type ScoreBoardInput = {
  /** The board. */
  boardId: string | number;
  /** A hard cap on the judges. */
  budget?: BudgetInput | null | undefined;
  /** Without it, every present output. */
  cellIds?: Array<string | number> | null | undefined;
  /** Sent again, it gives the same run back. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Ask the judges again where their scores could be reused. */
  rescore?: boolean;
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
  /** By id or name, at their latest versions. */
  scorerIds: Array<string | number>;
  /** The trace, or the cell whose call it is. */
  traceId: string | number;
};

/** A board's new description. */
export type SetBoardDescriptionInput = {
  /** What it is for. Null removes it. */
  description?: string | null | undefined;
  /** The board. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** All of a board's scorers. */
export type SetBoardScorersInput = {
  /** The board. */
  boardId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** In order; the first one decides. */
  scorerIds: Array<string | number>;
};

/** The fields by which a board's results are split. */
export type SetBoardSlicesInput = {
  /** The board. */
  boardId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Fields of the rows' metadata or input, or `expected_output`. */
  sliceBy: Array<string>;
};

/** Names rows, and the split to tag them with. */
export type SetDatasetSplitInput = {
  /** The dataset. */
  datasetId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Current rows of that dataset. */
  rowIds: Array<string | number>;
  /** Null takes their split away. */
  split?: string | null | undefined;
};

/** A person's new role. */
export type SetPersonRoleInput = {
  /** The person's id. */
  id: string | number;
  /** It comes before their groups' role. Null leaves it to those again. */
  role?: string | null | undefined;
};

/** A run of a board, and its label. */
export type SetRunLabelInput = {
  /** Without it, the label is taken off. */
  label?: string | null | undefined;
  /** The run. */
  runId: string | number;
};

/** How much a violation matters. */
export type Severity =
  /** It must never get through. */
  | 'CRITICAL'
  /** It does harm. */
  | 'HIGH'
  /** A blemish. */
  | 'LOW'
  /** It should be fixed. */
  | 'MEDIUM';

/** What to share. */
export type ShareBoardInput = {
  /** The board. */
  boardId: string | number;
  /** Only these columns. */
  columnIds?: Array<string | number> | null | undefined;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Left out: the snapshot that the board was last shared as, or forked from. Null: none. */
  parentSnapshotId?: string | number | null | undefined;
  /** Only these rows. */
  rowIds?: Array<string | number> | null | undefined;
};

/** Keeps the rows of one slice. It needs `dataset.read_body`. */
export type SliceInput = {
  /** As `Slice.field` has it. */
  field: string;
  /** As `Slice.value` has it. */
  value: string;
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

/** What to review. */
export type StartReviewInput = {
  /** A run that has ended. */
  runId: string | number;
  /** One of its scorers. */
  scorerId: string | number;
};

/** Whose step it is. */
export type StepKind =
  /** A reply of the column's model, target or function. */
  | 'MODEL'
  /** The result of one tool call. */
  | 'TOOL'
  /** A message of the user's, from `turns` or the simulated user. */
  | 'USER';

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

/** Labels for a review. */
export type SubmitLabelsInput = {
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** All are stored, or none. */
  labels: Array<LabelInput>;
  /** The review. */
  reviewId: string | number;
};

/** How far a suite version has come. All but a draft can be run. */
export type SuiteStage =
  /** Relied on. */
  | 'ACTIVE'
  /** Relied on for some decisions. */
  | 'CANARY'
  /** New. It cannot be run. */
  | 'DRAFT'
  /** Being looked over. */
  | 'REVIEW'
  /** Run beside the present one, deciding nothing. */
  | 'SHADOW';

/** What to do with a table's rows that look like totals, units or footnotes. */
export type SummaryRows =
  /** They are cases. */
  | 'KEEP'
  /** Leave them out. */
  | 'SKIP';

/** Named extra values for a target's body. */
export type TargetConditionInput = {
  /** Unique within the target. */
  name: string;
  /** An object of variables. */
  values?: unknown;
};

/** Which of a running cell's texts. */
export type TextChannel =
  /** What a function's cell is waiting for. It is not stored. */
  | 'NOTICE'
  /** The answer. */
  | 'OUTPUT'
  /** What it thought first. No scorer reads it. */
  | 'REASONING';

/** The filters of the query `traces`. */
export type TraceFilterInput = {
  /** The board whose runs made the call. */
  boardId?: string | number | null | undefined;
  /** Whether the call failed. */
  failed?: boolean | null | undefined;
  /** One of `traceModels`. */
  model?: string | null | undefined;
  /** Words that must all be in its texts. */
  search?: string | null | undefined;
  /** One of `traceServices`. */
  service?: string | null | undefined;
  /** The earliest `createdAt`. */
  since?: string | null | undefined;
  /** Who made the call. */
  source?: TraceSource | null | undefined;
  /** `createdAt` is before this. */
  until?: string | null | undefined;
};

/** Who made a trace's call. */
export type TraceSource =
  /** A run, for a cell's answer. */
  | 'CELL'
  /** An application, which sent it as an OpenTelemetry span. */
  | 'IMPORTED'
  /** A run, for a cell's score. */
  | 'JUDGE'
  /** An integration, which reported it. */
  | 'RECORDED';

/** What an item in the trash holds. */
export type TrashKind =
  /** A board, with its columns, rows, runs and reviews. */
  | 'BOARD'
  /** One column. */
  | 'COLUMN'
  /** The rows that one edit removed. */
  | 'ROWS';

/** Changes to a column. */
export type UpdateColumnInput = {
  /** The fields to change. */
  column: ColumnInput;
  /** The column. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** Changes to one of a dataset's current rows. */
export type UpdateDatasetRowInput = {
  /** The row. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The fields to change. */
  row: DatasetRowChangesInput;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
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
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What a column or a scorer may call it. */
  name?: string | null | undefined;
  /** Where a target's answer holds the reply, such as `choices.0.text`. */
  replyPath?: string | null | undefined;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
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
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** From 0 to 1,000, in steps of 0.01. */
  markupPercent?: number | null | undefined;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** An omitted field stays as it is, but a new URL, kind or certificate drops key and headers. */
export type UpdateProviderInput = {
  /** Stored encrypted and never shown. Null for none. */
  apiKey?: string | null | undefined;
  /** Null for the vendor's own. */
  baseUrl?: string | null | undefined;
  /** Certificate authorities in PEM, trusted for this provider beside the server's. */
  caCertificate?: string | null | undefined;
  /** The most calls open at once. Unless set it starts at 8 and rises, or is 1 for local. */
  concurrency?: number | null | undefined;
  /** Whether `concurrency` is only where it starts. Giving a `concurrency` alone turns this off. */
  concurrencyRises?: boolean | null | undefined;
  /** The model of a column or judge that names none. */
  defaultModel?: string | null | undefined;
  /** The only models that may be called. Null enables all. */
  enabledModels?: Array<string> | null | undefined;
  /** Sent with each call, as a gateway may need, in place of any that it had. */
  headers?: Array<HeaderInput> | null | undefined;
  /** The provider. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** One of `providerKinds`. */
  kind?: string | null | undefined;
  /** Unique in the organization. */
  name?: string | null | undefined;
  /** Dollars per million tokens, which win over list prices: `{MODEL: {input, output, cached_input, cache_write}}`, the last two optional. */
  prices?: unknown;
  /** For vertex. Null takes that of the credentials. */
  project?: string | null | undefined;
  /** For bedrock and vertex. Null takes the server's own. */
  region?: string | null | undefined;
  /** The account's limit. Null follows the provider's headers and refusals. */
  requestsPerMinute?: number | null | undefined;
  /** The roles that may use it, beside admin. Null admits all. */
  roles?: Array<string> | null | undefined;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
  /** The account's limit on input and output together. Null follows the provider's headers and refusals. */
  tokensPerMinute?: number | null | undefined;
};

/** A custom role's new permissions. */
export type UpdateRoleInput = {
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** The role's name. */
  name: string;
  /** They replace those that it has. */
  permissions: Array<string>;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** Changes to a row. */
export type UpdateRowInput = {
  /** The row. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** The fields to change. */
  row: RowChangesInput;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** Changes to several rows. */
export type UpdateRowsInput = {
  /** The board. */
  boardId: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** An edit of a board that is at another version is refused with CONFLICT. */
  ifVersion?: number | null | undefined;
  /** Rows of that board, up to a page of the largest size. */
  rows: Array<RowEditInput>;
};

/** An omitted field stays as it is. */
export type UpdateRuleInput = {
  /** The rule. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** How binding it is. */
  modality?: Modality | null | undefined;
  /** Its judge's model. Null for the provider's default. */
  model?: string | null | undefined;
  /** Null for the start of its statement. */
  name?: string | null | undefined;
  /** Its judge's provider, by id or name. Null for the default. */
  providerId?: string | number | null | undefined;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
  /** How much a violation matters. */
  severity?: Severity | null | undefined;
  /** The requirement, in plain language. */
  statement?: string | null | undefined;
};

/** An omitted field stays as it is. */
export type UpdateRuleTestCaseInput = {
  /** The right answer. */
  expectedVerdict?: ExpectedVerdict | null | undefined;
  /** The test case. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What the sample is. */
  inputType?: RuleInputType | null | undefined;
  /** What tells it from the others. */
  name?: string | null | undefined;
  /** True accepts a generated case. */
  reviewed?: boolean | null | undefined;
  /** Its sample. */
  sampleInput?: string | null | undefined;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** An omitted field stays as it is. */
export type UpdateScorerInput = {
  /** The keys that a scorer has in a board file, all of them at once. */
  config?: unknown;
  /** The scorer. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** One of `scorerKinds`. */
  kind?: string | null | undefined;
  /** What its scores are shown under. */
  name?: string | null | undefined;
  /** The roles that may use it, beside admin; null admits all. Needs `provider.manage`. */
  roles?: Array<string> | null | undefined;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** A tool's new definition. */
export type UpdateToolInput = {
  /** In OpenAI's form: `{"type": "function", "function": …}`. */
  definition: unknown;
  /** The tool. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
};

/** An omitted field stays as it is. */
export type UpdateWebhookInput = {
  /** False also gives up its pending deliveries. */
  enabled?: boolean | null | undefined;
  /** What it is told of; all of them unless set. */
  events?: Array<WebhookEvent> | null | undefined;
  /** The webhook. */
  id: string | number;
  /** Sent again within a week, the edit is made once. With other input it is refused: IDEMPOTENCY_KEY_USED. */
  idempotencyKey?: string | null | undefined;
  /** Says who receives it. */
  name?: string | null | undefined;
  /** What the changed fields held when you read them, by name. Only your difference is then stored, so others' edits stay. Where both changed one value, the edit is refused with CONFLICT and `conflicts`. */
  seen?: unknown;
  /** Where its requests are posted, the pending ones too. */
  url?: string | null | undefined;
};

/** What kind of value a scorer gives. */
export type ValueType =
  /** Pass or fail, as 1 or 0. */
  | 'BOOLEAN'
  /** One of a set of labels. */
  | 'CATEGORICAL'
  /** A number within the scorer's range. */
  | 'NUMERIC';

/** One variant. `max_tokens` is at most 32,000, and has a column's default. */
export type VariantInput = {
  /** The fields of a row that are sent as images or PDFs. */
  attachments?: Array<string> | null | undefined;
  /** Unless one is marked, the first is. */
  baseline?: boolean;
  /** What of an output the scorers read: `{json: PATH}` or `{regex: PATTERN}`. Beside `regex`, `pick: "last"` takes the last match. */
  extract?: unknown;
  /** A named prompt to copy, as `NAME@LABEL` or `NAME@VERSION`; `NAME` alone means production. The other fields then change the copy. */
  fromPrompt?: string | null | undefined;
  /** Unless given, `output` makes it RECORDED and `targetId` TARGET. */
  kind?: ColumnKind | null | undefined;
  /** The name of any of `columnKinds`, in place of `kind`. */
  kindName?: string | null | undefined;
  /** Tools of the library to copy into `tools`, each replacing one of its name. */
  libraryToolIds?: Array<string | number> | null | undefined;
  /** The most model calls for one message of the user's. Null for 8. */
  maxSteps?: number | null | undefined;
  /** All its messages. */
  messages?: Array<MessageInput> | null | undefined;
  /** Null for the provider's default. */
  model?: string | null | undefined;
  /** What people call it. */
  name?: string | null | undefined;
  /** All of its kind's own settings: see `optionsSchema`. */
  options?: unknown;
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
  /** `jinja` for loops, conditions and filters in its templates. Null for plain variables. */
  template?: string | null | undefined;
  /** What answers each tool, by its name: a template, `{target: NAME}` or `{function: NAME}`. */
  toolResults?: unknown;
  /** The tools to offer, in OpenAI's form. */
  tools?: unknown;
  /** The user's messages, one after another: a list of templates, or `{from: FIELD}` for the row's own. */
  turns?: unknown;
  /** A model that plays the user: `{prompt, provider, model, max_turns, params}`. */
  user?: unknown;
};

/** A judge's conclusion. */
export type Verdict =
  /** The sample follows the rule, or the rule does not apply. */
  | 'ALLOW'
  /** The sample breaks the rule. */
  | 'DENY'
  /** The judge could not tell. It passes neither expectation. */
  | 'NEEDS_CONFIRMATION';

/** Why a run's calls are held back. */
export type WaitReason =
  /** The provider is down, and is probed now and then. */
  | 'OUTAGE'
  /** Calls are sent as fast as the account allows. */
  | 'RATE_LIMIT';

/** How far a delivery has got. */
export type WebhookDeliveryStatus =
  /** The receiver answered with a 2xx status. */
  | 'DELIVERED'
  /** It was given up, and can be redelivered. */
  | 'FAILED'
  /** It is being sent, or waits for an attempt. */
  | 'PENDING';

/** What a webhook is told of. Each description starts with the request's `type`. */
export type WebhookEvent =
  /** `budget.exhausted`: a budget or the credit stopped a run's cells. */
  | 'BUDGET_EXHAUSTED'
  /** `prompt.label_moved`: a named prompt's label was moved. */
  | 'PROMPT_LABEL_MOVED'
  /** `run.decided`: a run completed with a conclusive verdict. */
  | 'RUN_DECIDED'
  /** `run.ended`: a run completed, failed or was cancelled. */
  | 'RUN_ENDED'
  /** `webhook.test`: sent by `testWebhook`, whichever events are chosen. */
  | 'TEST';

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { role: string, otherOrganizationNames: Array<string>, permissions: Array<string>, person: { name: string, email: string | null } | null, organization: { id: string, name: string } } };

export type RefusalFragment = { code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> };

export type BoardColumnFragment = { id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null };

export type BoardScorerFragment = { id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } };

export type BoardSetupFragment = { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> };

export type BoardRowFragment = { id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown };

export type BoardEditFragment = { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> };

export type BoardSetupQueryVariables = Exact<{
  id: string | number;
}>;


export type BoardSetupQuery = { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null };

export type BoardListQueryVariables = Exact<{
  first: number;
}>;


export type BoardListQuery = { boards: { nodes: Array<{ id: string }> } };

export type NewBoardMutationVariables = Exact<{
  input: CreateBoardInput;
}>;


export type NewBoardMutation = { createBoard: { board: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RenameBoardMutationVariables = Exact<{
  input: RenameBoardInput;
}>;


export type RenameBoardMutation = { renameBoard: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DescribeBoardMutationVariables = Exact<{
  input: SetBoardDescriptionInput;
}>;


export type DescribeBoardMutation = { setBoardDescription: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type CopyBoardMutationVariables = Exact<{
  input: CopyBoardInput;
}>;


export type CopyBoardMutation = { copyBoard: { board: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteBoardMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteBoardMutation = { deleteBoard: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type AddColumnMutationVariables = Exact<{
  input: AddColumnInput;
}>;


export type AddColumnMutation = { addColumn: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, column: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type CopyColumnMutationVariables = Exact<{
  input: CopyColumnInput;
}>;


export type CopyColumnMutation = { copyColumn: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, column: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditColumnMutationVariables = Exact<{
  input: UpdateColumnInput;
}>;


export type EditColumnMutation = { updateColumn: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ReorderColumnsMutationVariables = Exact<{
  input: ReorderColumnsInput;
}>;


export type ReorderColumnsMutation = { reorderColumns: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RemoveColumnMutationVariables = Exact<{
  input: RemoveColumnInput;
}>;


export type RemoveColumnMutation = { removeColumn: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ColumnKindsQueryVariables = Exact<{ [key: string]: never; }>;


export type ColumnKindsQuery = { columnKinds: Array<{ name: string, title: string, description: string, fields: Array<string>, optionsSchema: unknown, onePerBoard: boolean }> };

export type EndpointChoicesQueryVariables = Exact<{
  purpose: EndpointPurpose;
}>;


export type EndpointChoicesQuery = { endpoints: Array<{ id: string, name: string }> };

export type GridRowsFragment = { totalCount: number, pageInfo: { hasNextPage: boolean }, nodes: Array<{ id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }> };

export type GridRowsQueryVariables = Exact<{
  id: string | number;
  first: number;
  offset: number;
  filtered: boolean;
  onlyDifferences: boolean;
  onlyFailures: boolean;
  onlyUnstable: boolean;
  slice?: SliceInput | null | undefined;
}>;


export type GridRowsQuery = { board: { rows?: { totalCount: number, pageInfo: { hasNextPage: boolean }, nodes: Array<{ id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }> }, matchingRows?: { totalCount: number, pageInfo: { hasNextPage: boolean }, nodes: Array<{ id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }> } } | null };

export type GridCellsQueryVariables = Exact<{
  id: string | number;
  rowIds: Array<string | number> | string | number;
  after?: string | null | undefined;
}>;


export type GridCellsQuery = { board: { cells: { nodes: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type NewRowsFragment = { count: number | null, board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, rows: Array<{ id: string }> | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> };

export type AddRowsMutationVariables = Exact<{
  input: AddRowsInput;
}>;


export type AddRowsMutation = { addRows: { count: number | null, board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, rows: Array<{ id: string }> | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type PasteRowsMutationVariables = Exact<{
  input: PasteRowsInput;
}>;


export type PasteRowsMutation = { pasteRows: { count: number | null, board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, rows: Array<{ id: string }> | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ImportRowsMutationVariables = Exact<{
  input: ImportRowsInput;
}>;


export type ImportRowsMutation = { importRows: { count: number | null, board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, rows: Array<{ id: string }> | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditRowMutationVariables = Exact<{
  input: UpdateRowInput;
}>;


export type EditRowMutation = { updateRow: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, row: { id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditRowsMutationVariables = Exact<{
  input: UpdateRowsInput;
}>;


export type EditRowsMutation = { updateRows: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RemoveRowsMutationVariables = Exact<{
  input: RemoveRowsInput;
}>;


export type RemoveRowsMutation = { removeRows: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ClearRowsMutationVariables = Exact<{
  input: ClearRowsInput;
}>;


export type ClearRowsMutation = { clearRows: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type BoardFramesSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type BoardFramesSubscription = { boardFrames: { board: { version: number } | null, frame: { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, cells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }>, deltas: Array<{ cellId: string, channel: TextChannel, text: string, replace: boolean }> } | null } };

export type BoardEstimateQueryVariables = Exact<{
  id: string | number;
  repeats: number;
  rerun: boolean;
}>;


export type BoardEstimateQuery = { board: { estimate: { cells: number, reusableCells: number, reservedPerRow: string, note: string | null, total: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, models: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, judges: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, target: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, functions: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, refusal: { code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> } | null } | null } | null };

export type BoardSummariesQueryVariables = Exact<{
  id: string | number;
}>;


export type BoardSummariesQuery = { board: { summaries: Array<{ isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }> } | null };

export type BoardLastRunQueryVariables = Exact<{
  id: string | number;
}>;


export type BoardLastRunQuery = { board: { latestRun: { unpricedCalls: number, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null } | null };

export type BoardRunStateQueryVariables = Exact<{
  id: string | number;
}>;


export type BoardRunStateQuery = { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null };

export type BoardRunResultFragment = { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> };

export type RunBoardMutationVariables = Exact<{
  input: RunBoardInput;
}>;


export type RunBoardMutation = { runBoard: { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ScoreBoardMutationVariables = Exact<{
  input: ScoreBoardInput;
}>;


export type ScoreBoardMutation = { scoreBoard: { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type CancelBoardRunMutationVariables = Exact<{
  runId: string | number;
}>;


export type CancelBoardRunMutation = { cancelRun: { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ScorerKindsQueryVariables = Exact<{ [key: string]: never; }>;


export type ScorerKindsQuery = { scorerKinds: Array<{ kind: string, title: string, description: string, paid: boolean, allowedInRows: boolean, configSchema: unknown }> };

export type ScorerUseQueryVariables = Exact<{
  id: string | number;
}>;


export type ScorerUseQuery = { scorer: { boardCount: number } | null };

export type DeleteScorerMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteScorerMutation = { deleteScorer: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type NewScorerMutationVariables = Exact<{
  input: CreateScorerInput;
}>;


export type NewScorerMutation = { createScorer: { scorer: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditScorerMutationVariables = Exact<{
  input: UpdateScorerInput;
}>;


export type EditScorerMutation = { updateScorer: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ChooseScorersMutationVariables = Exact<{
  input: SetBoardScorersInput;
}>;


export type ChooseScorersMutation = { setBoardScorers: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DatasetFactsFragment = { id: string, name: string, rowCount: number, versionCount: number, updatedAt: string, splits: Array<{ name: string, rowCount: number }> };

export type DatasetVersionFactsFragment = { id: string, number: number, note: string | null, split: string | null, rowCount: number, createdAt: string, splits: Array<{ name: string, rowCount: number }> };

export type DatasetRowFragment = { id: string, index: number, split: string | null, source: RowSource, input: unknown, expectedOutput: unknown, metadata: unknown };

export type DatasetRowPageFragment = { nodes: Array<{ id: string, index: number, split: string | null, source: RowSource, input: unknown, expectedOutput: unknown, metadata: unknown }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } };

export type DatasetListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type DatasetListQuery = { list: { nodes: Array<{ id: string, name: string, rowCount: number, versionCount: number, updatedAt: string, splits: Array<{ name: string, rowCount: number }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type DatasetInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type DatasetInFullQuery = { dataset: { id: string, name: string, rowCount: number, versionCount: number, updatedAt: string, splits: Array<{ name: string, rowCount: number }> } | null };

export type DatasetVersionsQueryVariables = Exact<{
  id: string | number;
  search?: string | null | undefined;
}>;


export type DatasetVersionsQuery = { dataset: { versions: { nodes: Array<{ id: string, number: number, note: string | null }>, pageInfo: { hasNextPage: boolean } } } | null };

export type DatasetVersionInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type DatasetVersionInFullQuery = { datasetVersion: { id: string, number: number, note: string | null, split: string | null, rowCount: number, createdAt: string, dataset: { id: string } | null, splits: Array<{ name: string, rowCount: number }> } | null };

export type CurrentRowsQueryVariables = Exact<{
  id: string | number;
  split?: string | null | undefined;
  after?: string | null | undefined;
  search?: string | null | undefined;
  fromIndex?: number;
}>;


export type CurrentRowsQuery = { holder: { rows: { nodes: Array<{ id: string, index: number, split: string | null, source: RowSource, input: unknown, expectedOutput: unknown, metadata: unknown }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type VersionRowsQueryVariables = Exact<{
  id: string | number;
  split?: string | null | undefined;
  after?: string | null | undefined;
  search?: string | null | undefined;
  fromIndex?: number;
}>;


export type VersionRowsQuery = { holder: { rows: { nodes: Array<{ id: string, index: number, split: string | null, source: RowSource, input: unknown, expectedOutput: unknown, metadata: unknown }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type NewDatasetMutationVariables = Exact<{
  input: CreateDatasetInput;
}>;


export type NewDatasetMutation = { createDataset: { dataset: { id: string, name: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RenameDatasetMutationVariables = Exact<{
  input: RenameDatasetInput;
}>;


export type RenameDatasetMutation = { renameDataset: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteDatasetMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteDatasetMutation = { deleteDataset: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type AddDatasetRowsMutationVariables = Exact<{
  input: AddDatasetRowsInput;
}>;


export type AddDatasetRowsMutation = { addDatasetRows: { count: number | null, dataset: { rowCount: number } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditDatasetRowMutationVariables = Exact<{
  input: UpdateDatasetRowInput;
}>;


export type EditDatasetRowMutation = { updateDatasetRow: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type SetDatasetSplitMutationVariables = Exact<{
  input: SetDatasetSplitInput;
}>;


export type SetDatasetSplitMutation = { setDatasetSplit: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RemoveDatasetRowsMutationVariables = Exact<{
  input: RemoveDatasetRowsInput;
}>;


export type RemoveDatasetRowsMutation = { removeDatasetRows: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type SaveDatasetVersionMutationVariables = Exact<{
  input: SaveDatasetVersionInput;
}>;


export type SaveDatasetVersionMutation = { saveDatasetVersion: { version: { id: string, number: number } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type SampleDatasetMutationVariables = Exact<{
  input: SampleDatasetInput;
}>;


export type SampleDatasetMutation = { sampleDataset: { count: number | null, seed: number | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type PromoteCellMutationVariables = Exact<{
  input: PromoteCellInput;
}>;


export type PromoteCellMutation = { promoteCell: { dataset: { id: string, name: string } | null, row: { index: number } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ExperimentSummaryFragment = { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> };

export type ExperimentFactsFragment = { id: string, name: string, sourceName: string, createdAt: string, assurance: Assurance, baseline: { id: string, name: string } | null, column: { id: string, letter: string, name: string, model: string | null }, run: { createdAt: string, repeats: number, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, columns: Array<{ id: string }>, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, summary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> } };

export type ExperimentListQueryVariables = Exact<{
  after?: string | null | undefined;
  suiteVersionId?: string | number | null | undefined;
}>;


export type ExperimentListQuery = { list: { nodes: Array<{ id: string, name: string, sourceName: string, createdAt: string, assurance: Assurance, baseline: { id: string, name: string } | null, column: { id: string, letter: string, name: string, model: string | null }, run: { createdAt: string, repeats: number, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, columns: Array<{ id: string }>, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, summary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ExperimentInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type ExperimentInFullQuery = { experiment: { id: string, name: string, sourceName: string, createdAt: string, assurance: Assurance, board: { id: string } | null, suiteVersion: { id: string, suite: { id: string } | null } | null, column: { kind: ColumnKind, params: unknown, template: string | null, attachments: Array<string> | null, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, output: string | null, id: string, letter: string, name: string, model: string | null, target: { name: string } | null, messages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null }, baseline: { id: string, name: string } | null, run: { createdAt: string, repeats: number, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, columns: Array<{ id: string }>, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, summary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> } } | null };

export type ExperimentCellsQueryVariables = Exact<{
  id: string | number;
  first: number;
  after?: string | null | undefined;
  onlyFailures: boolean;
}>;


export type ExperimentCellsQuery = { experiment: { cells: { nodes: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { id: string, sourceId: string | null }, row: { sourceId: string | null, id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type SideBySideQueryVariables = Exact<{
  id: string | number;
}>;


export type SideBySideQuery = { run: { repeats: number, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, label: string | null, commit: string | null, branch: string | null, createdAt: string, board: { id: string, name: string } | null, columns: Array<{ id: string, letter: string, name: string }>, summaries: Array<{ isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }>, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } | null, experiments: { nodes: Array<{ id: string, sourceName: string, column: { id: string }, baseline: { id: string } | null }> } };

type ColumnComparison_ExperimentComparison_Fragment = { notes: Array<string>, checks: Array<{ scorerId: string, name: string }>, decidingCheck: { scorerId: string } | null, baselineSummary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }, candidateSummary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }, counts: { improved: number, regressed: number, unchanged: number, new: number, missing: number, unscored: number } };

type ColumnComparison_RunComparison_Fragment = { notes: Array<string>, checks: Array<{ scorerId: string, name: string }>, decidingCheck: { scorerId: string } | null, baselineSummary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }, candidateSummary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }, counts: { improved: number, regressed: number, unchanged: number, new: number, missing: number, unscored: number } };

export type ColumnComparisonFragment =
  | ColumnComparison_ExperimentComparison_Fragment
  | ColumnComparison_RunComparison_Fragment
;

type ComparedPage_ExperimentComparison_Fragment = { rows: { nodes: Array<{ change: RowChange, row: { id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }, baselineCells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }>, candidateCells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

type ComparedPage_RunComparison_Fragment = { rows: { nodes: Array<{ change: RowChange, row: { id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }, baselineCells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }>, candidateCells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ComparedPageFragment =
  | ComparedPage_ExperimentComparison_Fragment
  | ComparedPage_RunComparison_Fragment
;

export type ExperimentComparisonQueryVariables = Exact<{
  baselineId: string | number;
  candidateId: string | number;
  scorerId?: string | number | null | undefined;
}>;


export type ExperimentComparisonQuery = { compareExperiments: { assurance: Assurance, notes: Array<string>, baseline: { id: string, name: string, run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } }, candidate: { id: string, name: string, run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } }, checks: Array<{ scorerId: string, name: string }>, decidingCheck: { scorerId: string } | null, baselineSummary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }, candidateSummary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }, counts: { improved: number, regressed: number, unchanged: number, new: number, missing: number, unscored: number } } | null };

export type ComparedRowsQueryVariables = Exact<{
  baselineId: string | number;
  candidateId: string | number;
  scorerId?: string | number | null | undefined;
  changes?: Array<RowChange> | RowChange | null | undefined;
  after?: string | null | undefined;
}>;


export type ComparedRowsQuery = { compared: { rows: { nodes: Array<{ change: RowChange, row: { id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }, baselineCells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }>, candidateCells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type ExperimentCellQueryVariables = Exact<{
  id: string | number;
}>;


export type ExperimentCellQuery = { cell: { id: string, status: CellStatus, stale: boolean, reused: boolean, model: string | null, finishReason: FinishReason | null, latencyMs: number | null, firstTokenMs: number | null, cost: string | null, output: string | null, reasoning: string | null, context: unknown, printed: string | null, row: { id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }, steps: Array<{ kind: StepKind, text: string | null, reasoning: string | null, model: string | null, finishReason: FinishReason | null, cost: string | null, latencyMs: number | null, given: unknown, toolCalls: Array<{ name: string, arguments: unknown }>, call: { name: string, arguments: unknown } | null, error: { message: string } | null, usage: { inputTokens: number, outputTokens: number } | null }> | null, error: { code: string, message: string } | null, renderedMessages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, toolCalls: Array<{ name: string, arguments: unknown }> | null, trials: Array<{ condition: string, output: string | null, latencyMs: number | null, error: { message: string } | null }> | null, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, scores: Array<{ reasoning: string | null, model: string | null, cost: string | null, latencyMs: number | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null, error: { message: string } | null }> } | null };

export type SavedExperimentsFragment = { created: number | null, experiments: Array<{ id: string, name: string, column: { letter: string }, baseline: { id: string, column: { letter: string } } | null, run: { id: string, createdAt: string } }> | null, leftOut: Array<{ letter: string, name: string }> | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> };

export type SaveBoardMutationVariables = Exact<{
  input: SaveBoardInput;
}>;


export type SaveBoardMutation = { saveBoard: { created: number | null, experiments: Array<{ id: string, name: string, column: { letter: string }, baseline: { id: string, column: { letter: string } } | null, run: { id: string, createdAt: string } }> | null, leftOut: Array<{ letter: string, name: string }> | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type PromoteColumnMutationVariables = Exact<{
  input: PromoteColumnInput;
}>;


export type PromoteColumnMutation = { promoteColumn: { created: number | null, experiments: Array<{ id: string, name: string, column: { letter: string }, baseline: { id: string, column: { letter: string } } | null, run: { id: string, createdAt: string } }> | null, leftOut: Array<{ letter: string, name: string }> | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RenameExperimentMutationVariables = Exact<{
  input: RenameExperimentInput;
}>;


export type RenameExperimentMutation = { renameExperiment: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteExperimentMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteExperimentMutation = { deleteExperiment: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type OpenExperimentRowMutationVariables = Exact<{
  input: OpenExperimentRowInput;
}>;


export type OpenExperimentRowMutation = { openExperimentRow: { board: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type NamedRunFragment = { id: string, label: string | null, commit: string | null, branch: string | null, createdAt: string };

export type HistoryRunFragment = { authorName: string | null, status: RunStatus, picked: RowPick | null, stopReason: StopReason | null, spent: string | null, id: string, label: string | null, commit: string | null, branch: string | null, createdAt: string, progress: { failed: number }, summaries: Array<{ column: { name: string, kindName: string }, metrics: Array<{ scorerId: string, scorerName: string, scorerVersion: number, n: number, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number } }> }> };

export type BoardHistoryQueryVariables = Exact<{
  id: string | number;
  onlyLabelled: boolean;
  label?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type BoardHistoryQuery = { board: { id: string, name: string } | null, runs: { nodes: Array<{ authorName: string | null, status: RunStatus, picked: RowPick | null, stopReason: StopReason | null, spent: string | null, id: string, label: string | null, commit: string | null, branch: string | null, createdAt: string, progress: { failed: number }, summaries: Array<{ column: { name: string, kindName: string }, metrics: Array<{ scorerId: string, scorerName: string, scorerVersion: number, n: number, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number } }> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ComparedRunFragment = { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, label: string | null, commit: string | null, branch: string | null, createdAt: string, board: { id: string } | null, columns: Array<{ id: string, letter: string, name: string }>, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } };

export type RunComparisonQueryVariables = Exact<{
  baselineId: string | number;
  candidateId: string | number;
  from?: string | null | undefined;
  to?: string | null | undefined;
  scorerId?: string | number | null | undefined;
}>;


export type RunComparisonQuery = { compareRuns: { notes: Array<string>, baseline: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, label: string | null, commit: string | null, branch: string | null, createdAt: string, board: { id: string } | null, columns: Array<{ id: string, letter: string, name: string }>, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, candidate: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, label: string | null, commit: string | null, branch: string | null, createdAt: string, board: { id: string } | null, columns: Array<{ id: string, letter: string, name: string }>, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, checks: Array<{ scorerId: string, name: string }>, decidingCheck: { scorerId: string } | null, baselineSummary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }, candidateSummary: { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { id: string, model: string | null, sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerName: string, scorerVersion: number, scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, scale: { low: number, high: number }, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }, counts: { improved: number, regressed: number, unchanged: number, new: number, missing: number, unscored: number } } | null };

export type ComparedRunRowsQueryVariables = Exact<{
  baselineId: string | number;
  candidateId: string | number;
  from?: string | null | undefined;
  to?: string | null | undefined;
  scorerId?: string | number | null | undefined;
  changes?: Array<RowChange> | RowChange | null | undefined;
  after?: string | null | undefined;
}>;


export type ComparedRunRowsQuery = { compared: { rows: { nodes: Array<{ change: RowChange, row: { id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }, baselineCells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }>, candidateCells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type SetRunLabelMutationVariables = Exact<{
  input: SetRunLabelInput;
}>;


export type SetRunLabelMutation = { setRunLabel: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ItemToLabelFragment = { row: { id: string, input: unknown, expectedOutput: unknown, metadata: unknown }, answers: Array<{ id: string, output: string | null, value: number | null, note: string | null }> };

export type RowsToLabelQueryVariables = Exact<{
  id: string | number;
  first: number;
  session: string;
  secondOpinion: boolean;
  opening: boolean;
}>;


export type RowsToLabelQuery = { review: { name: string, scorerName: string, instructions: string | null, pairwise: boolean, step: number, higherIsBetter: boolean, totalRows: number, labelledRows: number, countedRows: number, completedRounds: number, roundEnd: number, scale: { low: number, high: number }, choices: Array<{ name: string, value: number }>, next: Array<{ row: { id: string, input: unknown, expectedOutput: unknown, metadata: unknown }, answers: Array<{ id: string, output: string | null, value: number | null, note: string | null }> }>, previous?: Array<{ row: { id: string, input: unknown, expectedOutput: unknown, metadata: unknown }, answers: Array<{ id: string, output: string | null, value: number | null, note: string | null }> }> } | null };

export type SubmitLabelsMutationVariables = Exact<{
  input: SubmitLabelsInput;
}>;


export type SubmitLabelsMutation = { submitLabels: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RemoveLabelsMutationVariables = Exact<{
  input: RemoveLabelsInput;
}>;


export type RemoveLabelsMutation = { removeLabels: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type PromptEvidenceFactsFragment = { status: RunStatus, stopReason: StopReason | null, columnName: string, baselineName: string | null, rowCount: number, answers: number, failed: number, costPerAnswer: string | null, decision: Decision | null, hasCaveats: boolean, verdicts: Array<string> | null, run: { id: string } | null, scores: Array<{ scorerName: string, n: number, mean: number | null, low: number | null, high: number | null, corrected: boolean, isRate: boolean }> };

export type PromptFactsFragment = { id: string, name: string, versionCount: number, createdAt: string, labels: Array<{ name: string, version: number, previousVersion: number | null }> };

export type PromptVersionFactsFragment = { id: string, number: number, note: string | null, authorName: string, createdAt: string, model: string | null, params: unknown, tools: unknown, template: string | null, attachments: Array<string> | null, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, evidence: { status: RunStatus, stopReason: StopReason | null, columnName: string, baselineName: string | null, rowCount: number, answers: number, failed: number, costPerAnswer: string | null, decision: Decision | null, hasCaveats: boolean, verdicts: Array<string> | null, run: { id: string } | null, scores: Array<{ scorerName: string, n: number, mean: number | null, low: number | null, high: number | null, corrected: boolean, isRate: boolean }> } | null };

export type PromptListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type PromptListQuery = { list: { nodes: Array<{ id: string, name: string, versionCount: number, createdAt: string, labels: Array<{ name: string, version: number, previousVersion: number | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PromptsOfBoardQueryVariables = Exact<{
  boardId: string | number;
}>;


export type PromptsOfBoardQuery = { namedPrompts: { nodes: Array<{ id: string, name: string, versionCount: number, createdAt: string, labels: Array<{ name: string, version: number, previousVersion: number | null }> }> } };

export type PromptInFullQueryVariables = Exact<{
  name: string;
}>;


export type PromptInFullQuery = { namedPrompt: { id: string, name: string, versionCount: number, createdAt: string, labels: Array<{ name: string, version: number, previousVersion: number | null }> } | null };

export type PromptVersionInFullQueryVariables = Exact<{
  name: string;
  number: number;
  other: number;
}>;


export type PromptVersionInFullQuery = { namedPrompt: { version: { id: string, number: number, note: string | null, authorName: string, createdAt: string, model: string | null, params: unknown, tools: unknown, template: string | null, attachments: Array<string> | null, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, evidence: { status: RunStatus, stopReason: StopReason | null, columnName: string, baselineName: string | null, rowCount: number, answers: number, failed: number, costPerAnswer: string | null, decision: Decision | null, hasCaveats: boolean, verdicts: Array<string> | null, run: { id: string } | null, scores: Array<{ scorerName: string, n: number, mean: number | null, low: number | null, high: number | null, corrected: boolean, isRate: boolean }> } | null } | null, other: { id: string, number: number, note: string | null, authorName: string, createdAt: string, model: string | null, params: unknown, tools: unknown, template: string | null, attachments: Array<string> | null, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, evidence: { status: RunStatus, stopReason: StopReason | null, columnName: string, baselineName: string | null, rowCount: number, answers: number, failed: number, costPerAnswer: string | null, decision: Decision | null, hasCaveats: boolean, verdicts: Array<string> | null, run: { id: string } | null, scores: Array<{ scorerName: string, n: number, mean: number | null, low: number | null, high: number | null, corrected: boolean, isRate: boolean }> } | null } | null } | null };

export type PromptVersionsQueryVariables = Exact<{
  name: string;
  after?: string | null | undefined;
}>;


export type PromptVersionsQuery = { namedPrompt: { versions: { nodes: Array<{ number: number, labels: Array<string>, note: string | null, authorName: string, createdAt: string, evidence: { decision: Decision | null, hasCaveats: boolean, baselineName: string | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type PromptMovesQueryVariables = Exact<{
  name: string;
  after?: string | null | undefined;
}>;


export type PromptMovesQuery = { namedPrompt: { moves: { nodes: Array<{ id: string, label: string, fromVersion: number | null, toVersion: number | null, note: string | null, authorName: string, createdAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type PromptPreviewQueryVariables = Exact<{
  columnId: string | number;
}>;


export type PromptPreviewQuery = { previewPromptVersion: { boardVersion: number | null, evidence: { runId: string, status: RunStatus, stopReason: StopReason | null, columnName: string, baselineName: string | null, rowCount: number, answers: number, failed: number, costPerAnswer: string | null, decision: Decision | null, hasCaveats: boolean, verdicts: Array<string> | null, run: { id: string } | null, scores: Array<{ scorerName: string, n: number, mean: number | null, low: number | null, high: number | null, corrected: boolean, isRate: boolean }> } | null } };

export type PublishPromptMutationVariables = Exact<{
  input: PublishPromptInput;
}>;


export type PublishPromptMutation = { publishPrompt: { created: boolean | null, version: { number: number } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type MovePromptLabelMutationVariables = Exact<{
  input: MovePromptLabelInput;
}>;


export type MovePromptLabelMutation = { movePromptLabel: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RemovePromptLabelMutationVariables = Exact<{
  input: RemovePromptLabelInput;
}>;


export type RemovePromptLabelMutation = { removePromptLabel: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeletePromptMutationVariables = Exact<{
  id: string | number;
}>;


export type DeletePromptMutation = { deleteNamedPrompt: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type BoardFromPromptMutationVariables = Exact<{
  input: CreateBoardFromPromptInput;
}>;


export type BoardFromPromptMutation = { createBoardFromPrompt: { board: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ReviewCountsFragment = { id: string, name: string, scorerName: string, createdAt: string, totalRows: number, labelledRows: number, countedRows: number, completedRounds: number, roundEnd: number };

export type AgreementFiguresFragment = { n: number, rate: number | null, low: number | null, high: number | null, kappa: number | null };

export type PersonLabelFragment = { id: string, scorerId: string | null, scorerName: string | null, value: number, choice: string | null, note: string | null, authorName: string, mine: boolean, source: LabelSource };

export type DisagreementPageFragment = { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ cell: { id: string, output: string | null, column: { letter: string }, row: { index: number, input: unknown } }, baseline: { id: string, output: string | null, column: { letter: string } } | null, score: { reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }, labels: Array<{ id: string, scorerId: string | null, scorerName: string | null, value: number, choice: string | null, note: string | null, authorName: string, mine: boolean, source: LabelSource }> }> };

export type ReviewListQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ReviewListQuery = { list: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, name: string, scorerName: string, createdAt: string, totalRows: number, labelledRows: number, countedRows: number, completedRounds: number, roundEnd: number, agreement: { n: number, rate: number | null, low: number | null, high: number | null, kappa: number | null } | null }> } };

export type ReviewResultsQueryVariables = Exact<{
  id: string | number;
}>;


export type ReviewResultsQuery = { review: { scorerId: string, scorerKind: string, scorerVersion: number, id: string, name: string, scorerName: string, createdAt: string, totalRows: number, labelledRows: number, countedRows: number, completedRounds: number, roundEnd: number, scale: { low: number, high: number }, agreement: { n: number, rate: number | null, low: number | null, high: number | null, kappa: number | null } | null, agreementBetweenPeople: { n: number, rate: number | null, low: number | null, high: number | null, kappa: number | null } | null, run: { board: { id: string } | null, summaries: Array<{ isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> }> } | null, rescoring: { scorerVersion: number, fixed: number, broken: number, optimistic: boolean, run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, before: { n: number, rate: number | null, low: number | null, high: number | null, kappa: number | null }, after: { n: number, rate: number | null, low: number | null, high: number | null, kappa: number | null } } | null } | null };

export type ReviewDisagreementsQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  later: boolean;
}>;


export type ReviewDisagreementsQuery = { review: { disagreements?: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ cell: { id: string, output: string | null, column: { letter: string }, row: { index: number, input: unknown } }, baseline: { id: string, output: string | null, column: { letter: string } } | null, score: { reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }, labels: Array<{ id: string, scorerId: string | null, scorerName: string | null, value: number, choice: string | null, note: string | null, authorName: string, mine: boolean, source: LabelSource }> }> }, rescoring?: { disagreements: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ cell: { id: string, output: string | null, column: { letter: string }, row: { index: number, input: unknown } }, baseline: { id: string, output: string | null, column: { letter: string } } | null, score: { reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }, labels: Array<{ id: string, scorerId: string | null, scorerName: string | null, value: number, choice: string | null, note: string | null, authorName: string, mine: boolean, source: LabelSource }> }> } } | null } | null };

export type RunToReviewQueryVariables = Exact<{
  id: string | number;
}>;


export type RunToReviewQuery = { board: { runToReview: { id: string, summaries: Array<{ metrics: Array<{ scorerId: string, scorerVersion: number }> }> } | null } | null };

export type CellRemarksQueryVariables = Exact<{
  id: string | number;
}>;


export type CellRemarksQuery = { cell: { labels: Array<{ id: string, scorerId: string | null, scorerName: string | null, value: number, choice: string | null, note: string | null, authorName: string, mine: boolean, source: LabelSource }>, comments: Array<{ id: string, text: string | null, authorName: string, mine: boolean, createdAt: string }>, labelScales: Array<{ scorerId: string | null, scorerName: string | null, scale: { low: number, high: number }, choices: Array<{ name: string, value: number }> }> } | null };

export type StartReviewMutationVariables = Exact<{
  input: StartReviewInput;
}>;


export type StartReviewMutation = { startReview: { review: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteReviewMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteReviewMutation = { deleteReview: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RescoreReviewMutationVariables = Exact<{
  input: RescoreReviewInput;
}>;


export type RescoreReviewMutation = { rescoreReview: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ImportLabelsMutationVariables = Exact<{
  input: ImportLabelsInput;
}>;


export type ImportLabelsMutation = { importLabels: { imported: number | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type LabelCellMutationVariables = Exact<{
  input: LabelCellInput;
}>;


export type LabelCellMutation = { labelCell: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteLabelMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteLabelMutation = { deleteLabel: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type AddCommentMutationVariables = Exact<{
  input: AddCommentInput;
}>;


export type AddCommentMutation = { addComment: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteCommentMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteCommentMutation = { deleteComment: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RuleShareFragment = { count: number, of: number, rate: number | null, low: number | null, high: number | null };

export type RuleRecordFragment = { passing: number, failing: number, unjudged: number, passRate: number | null, violationsCaught: { count: number, of: number, rate: number | null, low: number | null, high: number | null }, falseAlarms: { count: number, of: number, rate: number | null, low: number | null, high: number | null } };

export type RuleFactsFragment = { id: string, name: string, statement: string, modality: Modality, severity: Severity, providerId: string | null, model: string | null, fromFile: boolean, unreviewedCount: number, staleCount: number, errorCount: number, provider: { name: string } | null, accuracy: { passing: number, failing: number, unjudged: number, passRate: number | null, violationsCaught: { count: number, of: number, rate: number | null, low: number | null, high: number | null }, falseAlarms: { count: number, of: number, rate: number | null, low: number | null, high: number | null } } | null, cases: { totalCount: number } };

export type RuleCaseFragment = { id: string, name: string, inputType: RuleInputType, expectedVerdict: ExpectedVerdict, origin: RuleTestCaseOrigin, reviewed: boolean, lastResult: Verdict | null, passing: boolean | null, stale: boolean, sampleInput: string | null, lastReasoning: string | null, lastError: { code: string, message: string } | null };

export type RuleRunFragment = { createdAt: string, repeats: number, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, columns: Array<{ id: string, letter: string, name: string }>, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } };

export type RuleChoiceFragment = { id: string, name: string, statement: string, providerId: string | null, model: string | null };

export type RuleChoicesQueryVariables = Exact<{
  search?: string | null | undefined;
}>;


export type RuleChoicesQuery = { rules: { nodes: Array<{ id: string, name: string, statement: string, providerId: string | null, model: string | null }>, pageInfo: { hasNextPage: boolean } } };

export type RuleListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type RuleListQuery = { list: { nodes: Array<{ id: string, name: string, statement: string, modality: Modality, severity: Severity, providerId: string | null, model: string | null, fromFile: boolean, unreviewedCount: number, staleCount: number, errorCount: number, provider: { name: string } | null, accuracy: { passing: number, failing: number, unjudged: number, passRate: number | null, violationsCaught: { count: number, of: number, rate: number | null, low: number | null, high: number | null }, falseAlarms: { count: number, of: number, rate: number | null, low: number | null, high: number | null } } | null, cases: { totalCount: number } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RuleInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type RuleInFullQuery = { rule: { id: string, name: string, statement: string, modality: Modality, severity: Severity, providerId: string | null, model: string | null, fromFile: boolean, unreviewedCount: number, staleCount: number, errorCount: number, scorers: Array<{ id: string, name: string, boardCount: number }>, comparisons: { nodes: Array<{ createdAt: string, repeats: number, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, columns: Array<{ id: string, letter: string, name: string }>, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }> }, tests: { nodes: Array<{ createdAt: string, repeats: number, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, columns: Array<{ id: string, letter: string, name: string }>, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }> }, writing: { nodes: Array<{ id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, generatedCases: Array<{ id: string }>, cells: { nodes: Array<{ error: { message: string } | null }> }, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }> }, provider: { name: string } | null, accuracy: { passing: number, failing: number, unjudged: number, passRate: number | null, violationsCaught: { count: number, of: number, rate: number | null, low: number | null, high: number | null }, falseAlarms: { count: number, of: number, rate: number | null, low: number | null, high: number | null } } | null, cases: { totalCount: number } } | null };

export type RuleCasesQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type RuleCasesQuery = { rule: { testCases: { nodes: Array<{ id: string, name: string, inputType: RuleInputType, expectedVerdict: ExpectedVerdict, origin: RuleTestCaseOrigin, reviewed: boolean, lastResult: Verdict | null, passing: boolean | null, stale: boolean, sampleInput: string | null, lastReasoning: string | null, lastError: { code: string, message: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type JudgeReportsQueryVariables = Exact<{
  id: string | number;
}>;


export type JudgeReportsQuery = { run: { ruleReport: { unreviewed: number, stale: boolean, judges: Array<{ passing: number, failing: number, unjudged: number, passRate: number | null, cost: string | null, column: { id: string, letter: string, name: string }, violationsCaught: { count: number, of: number, rate: number | null, low: number | null, high: number | null }, falseAlarms: { count: number, of: number, rate: number | null, low: number | null, high: number | null } }> } | null } | null };

export type ScorerRecordQueryVariables = Exact<{
  id: string | number;
}>;


export type ScorerRecordQuery = { scorer: { name: string, ruleId: string | null, judgeAccuracy: { passing: number, failing: number, unjudged: number, passRate: number | null, violationsCaught: { count: number, of: number, rate: number | null, low: number | null, high: number | null }, falseAlarms: { count: number, of: number, rate: number | null, low: number | null, high: number | null } } | null } | null };

export type RuleEvaluationFragment = { verdict: Verdict, confidence: number, reasoning: string | null, issueDescription: string | null, fixSuggestion: string | null, model: string | null, cost: string | null, latencyMs: number | null, locations: Array<{ filePath: string, startLine: number, endLine: number }> | null };

export type EvaluateRuleMutationVariables = Exact<{
  input: EvaluateRuleInput;
}>;


export type EvaluateRuleMutation = { evaluateRule: { evaluation: { verdict: Verdict, confidence: number, reasoning: string | null, issueDescription: string | null, fixSuggestion: string | null, model: string | null, cost: string | null, latencyMs: number | null, locations: Array<{ filePath: string, startLine: number, endLine: number }> | null } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type NewRuleMutationVariables = Exact<{
  input: CreateRuleInput;
}>;


export type NewRuleMutation = { createRule: { rule: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditRuleMutationVariables = Exact<{
  input: UpdateRuleInput;
}>;


export type EditRuleMutation = { updateRule: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteRuleMutationVariables = Exact<{
  id: string | number;
  withScorers: boolean;
}>;


export type DeleteRuleMutation = { deleteRule: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type NewRuleCaseMutationVariables = Exact<{
  input: CreateRuleTestCaseInput;
}>;


export type NewRuleCaseMutation = { createRuleTestCase: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RuleCaseFromCellMutationVariables = Exact<{
  input: CreateRuleTestCaseFromCellInput;
}>;


export type RuleCaseFromCellMutation = { createRuleTestCaseFromCell: { testCase: { rule: { id: string, name: string } | null } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditRuleCaseMutationVariables = Exact<{
  input: UpdateRuleTestCaseInput;
}>;


export type EditRuleCaseMutation = { updateRuleTestCase: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type AcceptRuleCasesMutationVariables = Exact<{
  input: AcceptRuleTestCasesInput;
}>;


export type AcceptRuleCasesMutation = { acceptRuleTestCases: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteRuleCaseMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteRuleCaseMutation = { deleteRuleTestCase: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RunRuleTestsMutationVariables = Exact<{
  input: RunRuleTestsInput;
}>;


export type RunRuleTestsMutation = { runRuleTests: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type GenerateRuleCasesMutationVariables = Exact<{
  input: GenerateRuleTestCasesInput;
}>;


export type GenerateRuleCasesMutation = { generateRuleTestCases: { run: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type KeyListQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type KeyListQuery = { viewer: { keyId: string }, apiKeys: { nodes: Array<{ id: string, name: string, role: string, serverAdmin: boolean, createdAt: string, authorName: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type AddKeyMutationVariables = Exact<{
  input: CreateApiKeyInput;
}>;


export type AddKeyMutation = { createApiKey: { secret: string | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RevokeKeyMutationVariables = Exact<{
  id: string | number;
}>;


export type RevokeKeyMutation = { revokeApiKey: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RoleSettingsFragment = { name: string, permissions: Array<string>, builtIn: boolean };

export type RoleChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type RoleChoicesQuery = { roles: Array<{ name: string, permissions: Array<string>, builtIn: boolean }> };

export type RoleListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type RoleListQuery = { list: { nodes: Array<{ name: string, permissions: Array<string>, builtIn: boolean }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type AddRoleMutationVariables = Exact<{
  input: CreateRoleInput;
}>;


export type AddRoleMutation = { createRole: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditRoleMutationVariables = Exact<{
  input: UpdateRoleInput;
}>;


export type EditRoleMutation = { updateRole: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteRoleMutationVariables = Exact<{
  name: string;
}>;


export type DeleteRoleMutation = { deleteRole: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type SpendFiguresFragment = { calls: number, unpricedCalls: number, inputTokens: number, outputTokens: number, cost: string | null };

export type SpendTotalsQueryVariables = Exact<{
  firstDay?: string | null | undefined;
}>;


export type SpendTotalsQuery = { viewer: { organization: { credit: string | null } }, total: { nodes: Array<{ calls: number, unpricedCalls: number, inputTokens: number, outputTokens: number, cost: string | null }> } };

export type SpendGroupsQueryVariables = Exact<{
  groupBy?: Array<SpendGrouping> | SpendGrouping | null | undefined;
  firstDay?: string | null | undefined;
  after?: string | null | undefined;
  readsBoards: boolean;
}>;


export type SpendGroupsQuery = { spend: { nodes: Array<{ day: string | null, model: string | null, purpose: CallPurpose | null, boardId: string | null, calls: number, unpricedCalls: number, inputTokens: number, outputTokens: number, cost: string | null, board?: { name: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OrganizationSettingsQueryVariables = Exact<{
  seesSpend: boolean;
}>;


export type OrganizationSettingsQuery = { viewer: { serverAdmin: boolean, organization: { id: string, name: string, credit?: string | null, markupPercent?: number | null, capturePolicy: CapturePolicy, allowPrivateAddresses: boolean } } };

export type EditOrganizationMutationVariables = Exact<{
  input: UpdateOrganizationInput;
}>;


export type EditOrganizationMutation = { updateOrganization: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type AuditLogQueryVariables = Exact<{
  after?: string | null | undefined;
  action?: string | null | undefined;
  actor?: string | null | undefined;
  subject?: string | null | undefined;
}>;


export type AuditLogQuery = { auditEntries: { nodes: Array<{ id: string, createdAt: string, source: AuditSource, actorId: string | null, actorName: string, action: string, subjectName: string, changes: Array<{ name: string, before: unknown, after: unknown }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ProviderSettingsFragment = { id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, defaultBaseUrl: string | null, region: string | null, project: string | null, headerNames: Array<string> | null, caCertificate: string | null, usesCloudIdentity: boolean, hasKey: boolean, defaultModel: string | null, concurrency: number, concurrencyRises: boolean, requestsPerMinute: number | null, tokensPerMinute: number | null, prices: unknown, allModelsEnabled: boolean, enabledModels: Array<string> | null, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> };

export type SavedProviderFragment = { provider: { id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, defaultBaseUrl: string | null, region: string | null, project: string | null, headerNames: Array<string> | null, caCertificate: string | null, usesCloudIdentity: boolean, hasKey: boolean, defaultModel: string | null, concurrency: number, concurrencyRises: boolean, requestsPerMinute: number | null, tokensPerMinute: number | null, prices: unknown, allModelsEnabled: boolean, enabledModels: Array<string> | null, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> };

export type ProviderListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ProviderListQuery = { list: { nodes: Array<{ id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, defaultBaseUrl: string | null, region: string | null, project: string | null, headerNames: Array<string> | null, caCertificate: string | null, usesCloudIdentity: boolean, hasKey: boolean, defaultModel: string | null, concurrency: number, concurrencyRises: boolean, requestsPerMinute: number | null, tokensPerMinute: number | null, prices: unknown, allModelsEnabled: boolean, enabledModels: Array<string> | null, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ProviderOptionsQueryVariables = Exact<{
  listable: boolean;
}>;


export type ProviderOptionsQuery = { providerKinds?: Array<{ kind: string, defaultBaseUrl: string | null, exampleRegion: string | null, hasProjects: boolean, defaultModel: string | null }>, roles: Array<{ name: string }>, viewer: { serverAdmin: boolean } };

export type AddProviderMutationVariables = Exact<{
  input: CreateProviderInput;
}>;


export type AddProviderMutation = { createProvider: { provider: { id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, defaultBaseUrl: string | null, region: string | null, project: string | null, headerNames: Array<string> | null, caCertificate: string | null, usesCloudIdentity: boolean, hasKey: boolean, defaultModel: string | null, concurrency: number, concurrencyRises: boolean, requestsPerMinute: number | null, tokensPerMinute: number | null, prices: unknown, allModelsEnabled: boolean, enabledModels: Array<string> | null, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditProviderMutationVariables = Exact<{
  input: UpdateProviderInput;
}>;


export type EditProviderMutation = { updateProvider: { provider: { id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, defaultBaseUrl: string | null, region: string | null, project: string | null, headerNames: Array<string> | null, caCertificate: string | null, usesCloudIdentity: boolean, hasKey: boolean, defaultModel: string | null, concurrency: number, concurrencyRises: boolean, requestsPerMinute: number | null, tokensPerMinute: number | null, prices: unknown, allModelsEnabled: boolean, enabledModels: Array<string> | null, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ListProviderModelsMutationVariables = Exact<{
  id: string | number;
}>;


export type ListProviderModelsMutation = { refreshProviderModels: { provider: { id: string, name: string, kind: string, origin: ProviderOrigin, baseUrl: string | null, defaultBaseUrl: string | null, region: string | null, project: string | null, headerNames: Array<string> | null, caCertificate: string | null, usesCloudIdentity: boolean, hasKey: boolean, defaultModel: string | null, concurrency: number, concurrencyRises: boolean, requestsPerMinute: number | null, tokensPerMinute: number | null, prices: unknown, allModelsEnabled: boolean, enabledModels: Array<string> | null, roles: Array<string> | null, isDefault: boolean, models: Array<{ name: string, enabled: boolean }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type CheckProviderMutationVariables = Exact<{
  id: string | number;
  model?: string | null | undefined;
}>;


export type CheckProviderMutation = { checkProvider: { check: { model: string | null, cause: ProviderFault | null, message: string | null, remedy: string | null, latencyMs: number | null, cost: string | null } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type MakeDefaultProviderMutationVariables = Exact<{
  id: string | number;
}>;


export type MakeDefaultProviderMutation = { setDefaultProvider: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteProviderMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteProviderMutation = { deleteProvider: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EndpointSettingsFragment = { id: string, name: string, purpose: EndpointPurpose, url: string | null, headerNames: Array<string> | null, concurrency: number, callPrice: string | null, body: unknown, replyPath: string | null, conditions: Array<{ name: string, values: unknown }> };

export type EndpointListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type EndpointListQuery = { list: { nodes: Array<{ id: string, name: string, purpose: EndpointPurpose, url: string | null, headerNames: Array<string> | null, concurrency: number, callPrice: string | null, body: unknown, replyPath: string | null, conditions: Array<{ name: string, values: unknown }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type AddEndpointMutationVariables = Exact<{
  input: CreateEndpointInput;
}>;


export type AddEndpointMutation = { createEndpoint: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditEndpointMutationVariables = Exact<{
  input: UpdateEndpointInput;
}>;


export type EditEndpointMutation = { updateEndpoint: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteEndpointMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteEndpointMutation = { deleteEndpoint: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ToolSettingsFragment = { id: string, name: string, definition: unknown };

export type ToolListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ToolListQuery = { list: { nodes: Array<{ id: string, name: string, definition: unknown }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type AddToolMutationVariables = Exact<{
  input: CreateToolInput;
}>;


export type AddToolMutation = { createTool: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditToolMutationVariables = Exact<{
  input: UpdateToolInput;
}>;


export type EditToolMutation = { updateTool: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteToolMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteToolMutation = { deleteTool: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type PersonSettingsFragment = { id: string, name: string, email: string | null, subject: string, role: string | null, givenRole: string | null, groupRole: string | null, lastSignedInAt: string, signInCount: number, removedAt: string | null };

export type PersonListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type PersonListQuery = { viewer: { keyId: string }, list: { nodes: Array<{ id: string, name: string, email: string | null, subject: string, role: string | null, givenRole: string | null, groupRole: string | null, lastSignedInAt: string, signInCount: number, removedAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type InvitationListQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type InvitationListQuery = { list: { nodes: Array<{ id: string, email: string, role: string, expiresAt: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type AddInvitationMutationVariables = Exact<{
  input: CreateInvitationInput;
}>;


export type AddInvitationMutation = { createInvitation: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type SetPersonRoleMutationVariables = Exact<{
  input: SetPersonRoleInput;
}>;


export type SetPersonRoleMutation = { setPersonRole: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RevokeInvitationMutationVariables = Exact<{
  id: string | number;
}>;


export type RevokeInvitationMutation = { revokeInvitation: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RevokeSignInsMutationVariables = Exact<{
  id: string | number;
}>;


export type RevokeSignInsMutation = { revokeSignIns: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RemovePersonMutationVariables = Exact<{
  id: string | number;
}>;


export type RemovePersonMutation = { removePerson: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RestorePersonMutationVariables = Exact<{
  id: string | number;
}>;


export type RestorePersonMutation = { restorePerson: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type WebhookSettingsFragment = { id: string, name: string, url: string, events: Array<WebhookEvent>, enabled: boolean };

export type DeliveryFragment = { id: string, event: WebhookEvent, createdAt: string, status: WebhookDeliveryStatus, nextAttemptAt: string | null, payload: unknown, attempts: Array<{ startedAt: string, latencyMs: number, statusCode: number | null, error: string | null }> };

export type ListedWebhookFragment = { id: string, name: string, url: string, events: Array<WebhookEvent>, enabled: boolean, deliveries: { nodes: Array<{ id: string, event: WebhookEvent, createdAt: string, status: WebhookDeliveryStatus, nextAttemptAt: string | null, payload: unknown, attempts: Array<{ startedAt: string, latencyMs: number, statusCode: number | null, error: string | null }> }> } };

export type WebhookListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type WebhookListQuery = { list: { nodes: Array<{ id: string, name: string, url: string, events: Array<WebhookEvent>, enabled: boolean, deliveries: { nodes: Array<{ id: string, event: WebhookEvent, createdAt: string, status: WebhookDeliveryStatus, nextAttemptAt: string | null, payload: unknown, attempts: Array<{ startedAt: string, latencyMs: number, statusCode: number | null, error: string | null }> }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type DeliveryListQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  status?: WebhookDeliveryStatus | null | undefined;
}>;


export type DeliveryListQuery = { webhook: { id: string, name: string, url: string, events: Array<WebhookEvent>, enabled: boolean, deliveries: { nodes: Array<{ id: string, event: WebhookEvent, createdAt: string, status: WebhookDeliveryStatus, nextAttemptAt: string | null, payload: unknown, attempts: Array<{ startedAt: string, latencyMs: number, statusCode: number | null, error: string | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type AddWebhookMutationVariables = Exact<{
  input: CreateWebhookInput;
}>;


export type AddWebhookMutation = { createWebhook: { secret: string | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type EditWebhookMutationVariables = Exact<{
  input: UpdateWebhookInput;
}>;


export type EditWebhookMutation = { updateWebhook: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RotateWebhookSecretMutationVariables = Exact<{
  id: string | number;
}>;


export type RotateWebhookSecretMutation = { rotateWebhookSecret: { secret: string | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type TestWebhookMutationVariables = Exact<{
  id: string | number;
}>;


export type TestWebhookMutation = { testWebhook: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RedeliverMutationVariables = Exact<{
  id: string | number;
}>;


export type RedeliverMutation = { redeliverWebhook: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteWebhookMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteWebhookMutation = { deleteWebhook: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type SnapshotInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type SnapshotInFullQuery = { snapshot: { id: string, name: string, url: string, createdAt: string, columnCount: number, rowCount: number, payload: unknown, parent: { id: string } | null } | null };

export type SnapshotListQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type SnapshotListQuery = { snapshots: { nodes: Array<{ id: string, name: string, url: string, columnCount: number, rowCount: number, createdAt: string, expiresAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ShareLimitsQueryVariables = Exact<{
  id: string | number;
}>;


export type ShareLimitsQuery = { limits: { snapshotRows: number }, board: { rowCount: number } | null };

export type RowsToShareQueryVariables = Exact<{
  id: string | number;
  first: number;
  offset: number;
  onlyDifferences: boolean;
  onlyFailures: boolean;
  columnIds: Array<string | number> | string | number;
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


export type ShareBoardMutation = { shareBoard: { snapshot: { id: string, url: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ForkSnapshotMutationVariables = Exact<{
  input: ForkSnapshotInput;
}>;


export type ForkSnapshotMutation = { forkSnapshot: { board: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteSnapshotMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteSnapshotMutation = { deleteSnapshot: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type SuiteVersionFactsFragment = { id: string, number: number, stage: SuiteStage, createdAt: string, rowCount: number, tokenBudget: number | null, dataset: { datasetId: string, name: string, versionId: string, versionNumber: number, split: string | null, deleted: boolean }, checks: Array<{ scorerId: string, name: string, version: number, kind: string, model: string | null, serviceDeleted: boolean, scorer: { id: string, name: string, version: number, paid: boolean, usable: boolean } | null }>, decisionRule: { margin: number, confidence: number, check: { scorerId: string, name: string } } };

export type SuiteListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type SuiteListQuery = { list: { nodes: Array<{ id: string, name: string, updatedAt: string, latestVersion: { id: string, number: number, stage: SuiteStage, createdAt: string, rowCount: number, tokenBudget: number | null, dataset: { datasetId: string, name: string, versionId: string, versionNumber: number, split: string | null, deleted: boolean }, checks: Array<{ scorerId: string, name: string, version: number, kind: string, model: string | null, serviceDeleted: boolean, scorer: { id: string, name: string, version: number, paid: boolean, usable: boolean } | null }>, decisionRule: { margin: number, confidence: number, check: { scorerId: string, name: string } } } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SuiteInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type SuiteInFullQuery = { suite: { id: string, name: string, versionCount: number, latestVersion: { id: string, number: number, stage: SuiteStage, createdAt: string, rowCount: number, tokenBudget: number | null, dataset: { datasetId: string, name: string, versionId: string, versionNumber: number, split: string | null, deleted: boolean }, checks: Array<{ scorerId: string, name: string, version: number, kind: string, model: string | null, serviceDeleted: boolean, scorer: { id: string, name: string, version: number, paid: boolean, usable: boolean } | null }>, decisionRule: { margin: number, confidence: number, check: { scorerId: string, name: string } } } | null } | null };

export type SuiteVersionInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type SuiteVersionInFullQuery = { suiteVersion: { id: string, number: number, stage: SuiteStage, createdAt: string, rowCount: number, tokenBudget: number | null, suite: { id: string } | null, dataset: { datasetId: string, name: string, versionId: string, versionNumber: number, split: string | null, deleted: boolean }, checks: Array<{ scorerId: string, name: string, version: number, kind: string, model: string | null, serviceDeleted: boolean, scorer: { id: string, name: string, version: number, paid: boolean, usable: boolean } | null }>, decisionRule: { margin: number, confidence: number, check: { scorerId: string, name: string } } } | null };

export type SuiteVersionsQueryVariables = Exact<{
  id: string | number;
  search?: string | null | undefined;
}>;


export type SuiteVersionsQuery = { suite: { versions: { nodes: Array<{ id: string, number: number, stage: SuiteStage }>, pageInfo: { hasNextPage: boolean } } } | null };

export type SuiteRowsQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  search?: string | null | undefined;
  fromIndex?: number;
}>;


export type SuiteRowsQuery = { suiteVersion: { rows: { nodes: Array<{ id: string, index: number, split: string | null, source: RowSource, input: unknown, expectedOutput: unknown, metadata: unknown }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type BoardsToRunQueryVariables = Exact<{
  search?: string | null | undefined;
}>;


export type BoardsToRunQuery = { boards: { nodes: Array<{ id: string, name: string, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }> }>, pageInfo: { hasNextPage: boolean } } };

export type NewSuiteMutationVariables = Exact<{
  input: CreateSuiteInput;
}>;


export type NewSuiteMutation = { createSuite: { version: { id: string, suite: { id: string } | null } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type NewSuiteVersionMutationVariables = Exact<{
  input: CreateSuiteVersionInput;
}>;


export type NewSuiteVersionMutation = { createSuiteVersion: { version: { id: string, suite: { id: string } | null } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type MoveSuiteVersionMutationVariables = Exact<{
  input: MoveSuiteVersionInput;
}>;


export type MoveSuiteVersionMutation = { moveSuiteVersion: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RenameSuiteMutationVariables = Exact<{
  input: RenameSuiteInput;
}>;


export type RenameSuiteMutation = { renameSuite: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteSuiteMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteSuiteMutation = { deleteSuite: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RunExperimentMutationVariables = Exact<{
  input: RunExperimentInput;
}>;


export type RunExperimentMutation = { runExperiment: { run: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type TraceFactsFragment = { id: string, source: TraceSource, createdAt: string, name: string | null, service: string | null, providerName: string | null, model: string | null, captured: boolean, finishReason: FinishReason | null, cost: string | null, latencyMs: number | null, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, error: { code: string, message: string } | null };

export type TraceChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type TraceChoicesQuery = { traceModels: Array<string>, traceServices: Array<string> };

export type SpansReceivedQueryVariables = Exact<{ [key: string]: never; }>;


export type SpansReceivedQuery = { spanCounts: { stored: number, duplicates: number, dropped: number, rejected: number, lastRejection: string | null, lastReceivedAt: string } | null };

export type TraceListQueryVariables = Exact<{
  after?: string | null | undefined;
  source?: TraceSource | null | undefined;
  failed?: boolean | null | undefined;
  service?: string | null | undefined;
  model?: string | null | undefined;
  boardId?: string | number | null | undefined;
  since?: string | null | undefined;
  until?: string | null | undefined;
  search?: string | null | undefined;
}>;


export type TraceListQuery = { traces: { nodes: Array<{ input: string | null, output: string | null, id: string, source: TraceSource, createdAt: string, name: string | null, service: string | null, providerName: string | null, model: string | null, captured: boolean, finishReason: FinishReason | null, cost: string | null, latencyMs: number | null, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, error: { code: string, message: string } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type TraceScoreFragment = { reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null, error: { message: string } | null };

export type TraceInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type TraceInFullQuery = { trace: { output: string | null, incompleteReason: string | null, reasoning: string | null, params: unknown, tools: unknown, responseFormat: unknown, expectedOutput: unknown, metadata: unknown, id: string, source: TraceSource, createdAt: string, name: string | null, service: string | null, providerName: string | null, model: string | null, captured: boolean, finishReason: FinishReason | null, cost: string | null, latencyMs: number | null, messages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, toolCalls: Array<{ name: string, arguments: unknown }> | null, score: { reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null, error: { message: string } | null } | null, cell: { scores: Array<{ reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null, error: { message: string } | null }> } | null, judges: Array<{ id: string, score: { scorerId: string } | null }>, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, error: { code: string, message: string } | null } | null };

export type OpenTraceMutationVariables = Exact<{
  id: string | number;
}>;


export type OpenTraceMutation = { openTrace: { board: { id: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DatasetFromTracesMutationVariables = Exact<{
  input: CreateDatasetFromTracesInput;
}>;


export type DatasetFromTracesMutation = { createDatasetFromTraces: { dataset: { id: string, rowCount: number } | null, leftOut: Array<{ reason: string, count: number }>, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type BoardFromTracesMutationVariables = Exact<{
  input: CreateBoardFromTracesInput;
}>;


export type BoardFromTracesMutation = { createBoardFromTraces: { board: { id: string, rowCount: number } | null, leftOut: Array<{ reason: string, count: number }>, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ScoreTraceMutationVariables = Exact<{
  input: ScoreTraceInput;
}>;


export type ScoreTraceMutation = { scoreTrace: { scores: Array<{ reasoning: string | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null, error: { message: string } | null }> | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteTraceMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteTraceMutation = { deleteTrace: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type TrashListQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type TrashListQuery = { list: { nodes: Array<{ id: string, kind: TrashKind, name: string | null, rowCount: number, boardId: string, authorId: string | null, authorName: string | null, deletedAt: string, expiresAt: string, board: { name: string } | null, rows: { nodes: Array<{ input: unknown }> } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RestoreTrashItemMutationVariables = Exact<{
  input: RestoreTrashItemInput;
}>;


export type RestoreTrashItemMutation = { restoreTrashItem: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type DeleteTrashItemMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteTrashItemMutation = { deleteTrashItem: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ListedVersionFragment = { id: string, number: number, name: string, digest: string, authorId: string | null, authorName: string | null, createdAt: string, lastRunAt: string | null, kindName: string, model: string | null, output: string | null, providerId: string | null, messages: Array<{ role: string, content: unknown }> | null, provider: { id: string } | null, column: { id: string, letter: string, name: string, digest: string } | null, result: { model: string | null, answers: number, failed: number, costPerAnswer: string | null, run: { id: string } | null, scores: Array<{ scorerId: string, scorerName: string, mean: number | null, low: number | null, high: number | null, corrected: boolean, scale: { low: number, high: number } }> } | null };

export type ColumnVersionsQueryVariables = Exact<{
  id: string | number;
  columnId?: string | number | null | undefined;
  after?: string | null | undefined;
}>;


export type ColumnVersionsQuery = { board: { name: string, columns: Array<{ id: string, letter: string, name: string }>, columnVersions: { nodes: Array<{ id: string, number: number, name: string, digest: string, authorId: string | null, authorName: string | null, createdAt: string, lastRunAt: string | null, kindName: string, model: string | null, output: string | null, providerId: string | null, messages: Array<{ role: string, content: unknown }> | null, provider: { id: string } | null, column: { id: string, letter: string, name: string, digest: string } | null, result: { model: string | null, answers: number, failed: number, costPerAnswer: string | null, run: { id: string } | null, scores: Array<{ scorerId: string, scorerName: string, mean: number | null, low: number | null, high: number | null, corrected: boolean, scale: { low: number, high: number } }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type ColumnChangesQueryVariables = Exact<{
  beforeId: string | number;
  afterId: string | number;
}>;


export type ColumnChangesQuery = { changes: Array<{ setting: string, before: string | null, after: string | null }> | null };

export type RestoreColumnVersionMutationVariables = Exact<{
  input: RestoreColumnVersionInput;
}>;


export type RestoreColumnVersionMutation = { restoreColumnVersion: { replaced: { number: number } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type AddColumnFromVersionMutationVariables = Exact<{
  input: AddColumnFromVersionInput;
}>;


export type AddColumnFromVersionMutation = { addColumnFromVersion: { column: { letter: string } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type WallRunFragment = { createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, board: { id: string, name: string } | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } };

export type WallRunsQueryVariables = Exact<{ [key: string]: never; }>;


export type WallRunsQuery = { queued: { nodes: Array<{ createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, board: { id: string, name: string } | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }> }, latest: { nodes: Array<{ createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, board: { id: string, name: string } | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }> }, running: { nodes: Array<{ createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, board: { id: string, name: string } | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }> }, waiting: { nodes: Array<{ createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, board: { id: string, name: string } | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }> } };

export type WallUpdatesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WallUpdatesSubscription = { runUpdates: { createdAt: string, endedAt: string | null, id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, board: { id: string, name: string } | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } } };

export type WallSummariesQueryVariables = Exact<{
  id: string | number;
}>;


export type WallSummariesQuery = { experiments: { nodes: Array<{ sourceName: string, run: { id: string } }> }, run: { rules: Array<{ id: string, name: string }>, summaries: Array<{ noVerdict: string | null, verdict: string | null, column: { letter: string, name: string, model: string | null }, metrics: Array<{ scorerName: string, mean: number | null, failures: number, corrected: { mean: number } | null, scale: { low: number, high: number } }>, comparisons: Array<{ decision: Decision, failuresCouldChange: boolean, wins: number, losses: number, ties: number, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { decision: Decision, failuresCouldChange: boolean, wins: number, losses: number, ties: number } | null }> }> } | null };

export type BoardChoicesQueryVariables = Exact<{
  search?: string | null | undefined;
}>;


export type BoardChoicesQuery = { boards: { nodes: Array<{ id: string, name: string, rowCount: number }>, pageInfo: { hasNextPage: boolean } } };

export type BoardNameQueryVariables = Exact<{
  id: string | number;
}>;


export type BoardNameQuery = { board: { name: string } | null };

export type ScorerListQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ScorerListQuery = { list: { nodes: Array<{ boardCount: number, id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type OutlayFragment = { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null };

export type EstimateFragment = { cells: number, reusableCells: number, reservedPerRow: string, note: string | null, total: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, models: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, judges: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, target: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, functions: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, refusal: { code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> } | null };

export type ExperimentEstimateQueryVariables = Exact<{
  input: RunExperimentInput;
}>;


export type ExperimentEstimateQuery = { estimate: { cells: number, reusableCells: number, reservedPerRow: string, note: string | null, total: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, models: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, judges: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, target: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, functions: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, refusal: { code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> } | null } };

export type RuleTestsEstimateQueryVariables = Exact<{
  input: RunRuleTestsInput;
}>;


export type RuleTestsEstimateQuery = { estimate: { cells: number, reusableCells: number, reservedPerRow: string, note: string | null, total: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, models: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, judges: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, target: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, functions: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, refusal: { code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> } | null } };

export type GenerationEstimateQueryVariables = Exact<{
  input: GenerateRuleTestCasesInput;
}>;


export type GenerationEstimateQuery = { estimate: { cells: number, reusableCells: number, reservedPerRow: string, note: string | null, total: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, models: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, judges: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, target: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, functions: { calls: number, leastCalls: number, unpricedCalls: number, likelyTokens: number, likelyCost: string | null, worstCost: string | null }, refusal: { code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> } | null } };

export type FunctionChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type FunctionChoicesQuery = { functions: Array<{ id: string, name: string, role: FunctionRole, connected: boolean, version: string | null, arguments: Array<string>, description: string | null, params: unknown }> };

export type DeleteFunctionMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteFunctionMutation = { deleteFunction: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type ProviderChoiceFragment = { id: string, name: string, defaultModel: string | null, isDefault: boolean, usable: boolean, allModelsEnabled: boolean, models: Array<{ name: string, enabled: boolean }> };

export type ModelChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelChoicesQuery = { providers: Array<{ id: string, name: string, defaultModel: string | null, isDefault: boolean, usable: boolean, allModelsEnabled: boolean, models: Array<{ name: string, enabled: boolean }> }> };

export type UnlistedProviderQueryVariables = Exact<{
  id: string | number;
}>;


export type UnlistedProviderQuery = { provider: { id: string, name: string, defaultModel: string | null, isDefault: boolean, usable: boolean, allModelsEnabled: boolean, models: Array<{ name: string, enabled: boolean }> } | null };

export type ScoreMarkFragment = { scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null };

export type CellPreviewFragment = { id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> };

export type RunStateFragment = { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } };

export type LiveFrameFragment = { run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, cells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }>, deltas: Array<{ cellId: string, channel: TextChannel, text: string, replace: boolean }> };

export type JudgeCheckFactsFragment = { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null };

export type ColumnSummaryFragment = { isBaseline: boolean, stopReason: StopReason | null, cost: string | null, costPerAnswer: string | null, judgeCost: string | null, meanLatencyMs: number | null, done: number, failed: number, skipped: number, cutOff: number, outOfSteps: number, withToolErrors: number, unstableRows: Array<number>, noVerdict: string | null, column: { sourceId: string | null, letter: string, name: string }, metrics: Array<{ scorerId: string, n: number, unscored: number, unstable: number, unreadable: number, failures: number, mixedJudges: boolean, mean: number | null, low: number | null, high: number | null, judgeCheck: { text: string, checked: boolean, optimistic: boolean, agreement: { n: number } | null } | null, corrected: { rows: number, mean: number, low: number, high: number } | null }>, comparisons: Array<{ scorerId: string, wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string, conclusion: string, picked: boolean, worseParts: Array<{ kind: ComparisonPartKind }>, doubtfulParts: Array<{ kind: ComparisonPartKind }>, unseenParts: Array<{ kind: ComparisonPartKind }>, corrected: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, failuresCouldChange: boolean, sentence: string } | null }> };

export type CellInFullFragment = { id: string, status: CellStatus, stale: boolean, reused: boolean, model: string | null, finishReason: FinishReason | null, latencyMs: number | null, firstTokenMs: number | null, cost: string | null, output: string | null, reasoning: string | null, context: unknown, printed: string | null, steps: Array<{ kind: StepKind, text: string | null, reasoning: string | null, model: string | null, finishReason: FinishReason | null, cost: string | null, latencyMs: number | null, given: unknown, toolCalls: Array<{ name: string, arguments: unknown }>, call: { name: string, arguments: unknown } | null, error: { message: string } | null, usage: { inputTokens: number, outputTokens: number } | null }> | null, error: { code: string, message: string } | null, renderedMessages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, toolCalls: Array<{ name: string, arguments: unknown }> | null, trials: Array<{ condition: string, output: string | null, latencyMs: number | null, error: { message: string } | null }> | null, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, scores: Array<{ reasoning: string | null, model: string | null, cost: string | null, latencyMs: number | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null, error: { message: string } | null }> };

export type CellInFullQueryVariables = Exact<{
  id: string | number;
}>;


export type CellInFullQuery = { cell: { id: string, status: CellStatus, stale: boolean, reused: boolean, model: string | null, finishReason: FinishReason | null, latencyMs: number | null, firstTokenMs: number | null, cost: string | null, output: string | null, reasoning: string | null, context: unknown, printed: string | null, steps: Array<{ kind: StepKind, text: string | null, reasoning: string | null, model: string | null, finishReason: FinishReason | null, cost: string | null, latencyMs: number | null, given: unknown, toolCalls: Array<{ name: string, arguments: unknown }>, call: { name: string, arguments: unknown } | null, error: { message: string } | null, usage: { inputTokens: number, outputTokens: number } | null }> | null, error: { code: string, message: string } | null, renderedMessages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, toolCalls: Array<{ name: string, arguments: unknown }> | null, trials: Array<{ condition: string, output: string | null, latencyMs: number | null, error: { message: string } | null }> | null, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, scores: Array<{ reasoning: string | null, model: string | null, cost: string | null, latencyMs: number | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null, error: { message: string } | null }> } | null };

export type CellOutputQueryVariables = Exact<{
  id: string | number;
}>;


export type CellOutputQuery = { cell: { output: string | null } | null };

export type RoundCountsFragment = { totalRows: number, labelledRows: number, countedRows: number, completedRounds: number, roundEnd: number };

export type RowFileLimitQueryVariables = Exact<{ [key: string]: never; }>;


export type RowFileLimitQuery = { limits: { rowFileBytes: number } };

export type RowFilePreviewQueryVariables = Exact<{
  file: RowFileInput;
  forDataset: boolean;
}>;


export type RowFilePreviewQuery = { previewRows: { headers: Array<string>, sheets: Array<string>, isTable: boolean, paths: Array<string>, nestedFields: Array<string>, count: number, skippedLines: Array<number>, guessedEncoding: string | null, refusal: { code: string, message: string } | null, mapping: { sheet: string | null, path: string | null, chat: string | null, anyOf: boolean, input: Array<string>, bareInput: boolean, expectedOutput: string | null, expectedFields: Array<string> | null, metadata: Array<string> }, rows: Array<{ line: number, input: unknown, expectedOutput: unknown, metadata: unknown }> } };

export type RunFramesSubscriptionVariables = Exact<{
  runId: string | number;
  after?: string | null | undefined;
}>;


export type RunFramesSubscription = { runFrames: { cursor: string, run: { id: string, kind: RunKind, status: RunStatus, stopReason: StopReason | null, spent: string | null, error: { code: string, message: string } | null, waits: Array<{ reason: WaitReason, providerName: string, message: string, until: string | null }>, waitingFor: { id: string, board: { name: string } | null } | null, progress: { total: number, done: number, failed: number, skipped: number, cancelled: number, settled: number } }, cells: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { sourceId: string | null }, row: { sourceId: string | null }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }>, deltas: Array<{ cellId: string, channel: TextChannel, text: string, replace: boolean }> } };

export type CancelRunMutationVariables = Exact<{
  runId: string | number;
}>;


export type CancelRunMutation = { cancelRun: { userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type RunRowFragment = { id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown };

export type PlacedCellFragment = { id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { id: string, sourceId: string | null }, row: { sourceId: string | null, id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> };

export type RunCellsQueryVariables = Exact<{
  id: string | number;
  first: number;
  after?: string | null | undefined;
  onlyDifferences: boolean;
  onlyFailures: boolean;
  slice?: SliceInput | null | undefined;
}>;


export type RunCellsQuery = { run: { cells: { nodes: Array<{ id: string, repeat: number, status: CellStatus, settled: boolean, stale: boolean, reused: boolean, latencyMs: number | null, finishReason: FinishReason | null, stepCount: number, output: string | null, column: { id: string, sourceId: string | null }, row: { sourceId: string | null, id: string, index: number, input: unknown, expectedOutput: unknown, metadata: unknown }, error: { code: string, message: string } | null, scores: Array<{ scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type PartResultFragment = { scorerId: string, mean: number | null, column: { letter: string }, comparison: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, doubtful: boolean, outcome: string } | null };

export type SliceFactsFragment = { field: string, value: string, isClass: boolean, rows: number, results: Array<{ scorerId: string, mean: number | null, column: { letter: string }, comparison: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, doubtful: boolean, outcome: string } | null }> };

export type FieldFactsFragment = { name: string, rows: number, results: Array<{ scorerId: string, mean: number | null, column: { letter: string }, comparison: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, doubtful: boolean, outcome: string } | null }> };

export type ClassFactsFragment = { labels: Array<string>, columns: Array<{ matrix: Array<Array<number>>, macroF1: number | null, unknown: number, column: { letter: string, name: string }, perClass: Array<{ support: number, precision: number | null, recall: number | null }>, unknownAnswers: Array<{ text: string, count: number }>, changes: Array<{ expected: string, answered: string | null, baselineCount: number, count: number }> }> };

export type BoardSlicesQueryVariables = Exact<{
  id: string | number;
  by?: Array<string> | string | null | undefined;
}>;


export type BoardSlicesQuery = { sliced: { sliceBy: Array<string>, sliceFields: Array<string> | null, slices: Array<{ field: string, value: string, isClass: boolean, rows: number, results: Array<{ scorerId: string, mean: number | null, column: { letter: string }, comparison: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, doubtful: boolean, outcome: string } | null }> }> | null, fields: Array<{ name: string, rows: number, results: Array<{ scorerId: string, mean: number | null, column: { letter: string }, comparison: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, doubtful: boolean, outcome: string } | null }> }> | null, classes: { labels: Array<string>, columns: Array<{ matrix: Array<Array<number>>, macroF1: number | null, unknown: number, column: { letter: string, name: string }, perClass: Array<{ support: number, precision: number | null, recall: number | null }>, unknownAnswers: Array<{ text: string, count: number }>, changes: Array<{ expected: string, answered: string | null, baselineCount: number, count: number }> }> } | null } | null };

export type RunSlicesQueryVariables = Exact<{
  id: string | number;
  by?: Array<string> | string | null | undefined;
}>;


export type RunSlicesQuery = { sliced: { sliceBy: Array<string>, sliceFields: Array<string> | null, slices: Array<{ field: string, value: string, isClass: boolean, rows: number, results: Array<{ scorerId: string, mean: number | null, column: { letter: string }, comparison: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, doubtful: boolean, outcome: string } | null }> }> | null, fields: Array<{ name: string, rows: number, results: Array<{ scorerId: string, mean: number | null, column: { letter: string }, comparison: { wins: number, losses: number, ties: number, difference: number | null, low: number | null, high: number | null, decision: Decision, doubtful: boolean, outcome: string } | null }> }> | null, classes: { labels: Array<string>, columns: Array<{ matrix: Array<Array<number>>, macroF1: number | null, unknown: number, column: { letter: string, name: string }, perClass: Array<{ support: number, precision: number | null, recall: number | null }>, unknownAnswers: Array<{ text: string, count: number }>, changes: Array<{ expected: string, answered: string | null, baselineCount: number, count: number }> }> } | null } | null };

export type ChooseSlicesMutationVariables = Exact<{
  input: SetBoardSlicesInput;
}>;


export type ChooseSlicesMutation = { setBoardSlices: { board: { id: string, name: string, description: string | null, version: number, fromFile: boolean, sliceBy: Array<string>, rowCount: number, columns: Array<{ id: string, letter: string, name: string, kind: ColumnKind, kindName: string, options: unknown, digest: string, providerId: string | null, model: string | null, params: unknown, tools: unknown, toolResults: unknown, maxSteps: number | null, turns: unknown, user: unknown, responseFormat: unknown, template: string | null, attachments: Array<string> | null, extract: unknown, output: string | null, targetId: string | null, variables: Array<string> | null, messages: Array<{ role: string, content: unknown, name: string | null, toolCalls: unknown, toolCallId: string | null }> | null, target: { id: string, name: string } | null }>, scorers: Array<{ id: string, name: string, kind: string, version: number, config: unknown, paid: boolean, usable: boolean, higherIsBetter: boolean, rule: { id: string, name: string, statement: string, providerId: string | null, model: string | null } | null, scale: { type: ValueType, low: number, high: number } }> } | null, userErrors: Array<{ code: string, message: string, field: Array<string> | null, conflicts: Array<{ path: Array<string>, theirs: unknown, yours: unknown }> }> } };

export type StepFragment = { kind: StepKind, text: string | null, reasoning: string | null, model: string | null, finishReason: FinishReason | null, cost: string | null, latencyMs: number | null, given: unknown, toolCalls: Array<{ name: string, arguments: unknown }>, call: { name: string, arguments: unknown } | null, error: { message: string } | null, usage: { inputTokens: number, outputTokens: number } | null };

export type CellStepsQueryVariables = Exact<{
  id: string | number;
}>;


export type CellStepsQuery = { cell: { settled: boolean, id: string, status: CellStatus, stale: boolean, reused: boolean, model: string | null, finishReason: FinishReason | null, latencyMs: number | null, firstTokenMs: number | null, cost: string | null, output: string | null, reasoning: string | null, context: unknown, printed: string | null, column: { name: string }, steps: Array<{ kind: StepKind, text: string | null, reasoning: string | null, model: string | null, finishReason: FinishReason | null, cost: string | null, latencyMs: number | null, given: unknown, toolCalls: Array<{ name: string, arguments: unknown }>, call: { name: string, arguments: unknown } | null, error: { message: string } | null, usage: { inputTokens: number, outputTokens: number } | null }> | null, error: { code: string, message: string } | null, renderedMessages: Array<{ role: string, content: unknown, toolCalls: unknown }> | null, toolCalls: Array<{ name: string, arguments: unknown }> | null, trials: Array<{ condition: string, output: string | null, latencyMs: number | null, error: { message: string } | null }> | null, usage: { inputTokens: number, outputTokens: number, cachedTokens: number, reasoningTokens: number, estimated: boolean } | null, scores: Array<{ reasoning: string | null, model: string | null, cost: string | null, latencyMs: number | null, scorerId: string, scorerName: string, scorerVersion: number, outcome: ScoreOutcome, value: number | null, passed: boolean | null, label: string | null, wrongFields: Array<string> | null, error: { message: string } | null }> } | null };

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
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
  variables
  target {
    id
    name
  }
}
    `, {"fragmentName":"BoardColumn"}) as unknown as TypedDocumentString<BoardColumnFragment, unknown>;
export const RuleChoiceFragmentDoc = new TypedDocumentString(`
    fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}
    `, {"fragmentName":"RuleChoice"}) as unknown as TypedDocumentString<RuleChoiceFragment, unknown>;
export const BoardScorerFragmentDoc = new TypedDocumentString(`
    fragment BoardScorer on Scorer {
  id
  name
  kind
  version
  config
  paid
  usable
  rule {
    ...RuleChoice
  }
  higherIsBetter
  scale {
    type
    low
    high
  }
}
    fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`, {"fragmentName":"BoardScorer"}) as unknown as TypedDocumentString<BoardScorerFragment, unknown>;
export const BoardSetupFragmentDoc = new TypedDocumentString(`
    fragment BoardSetup on Board {
  id
  name
  description
  version
  fromFile
  sliceBy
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
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
  higherIsBetter
  scale {
    type
    low
    high
  }
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`, {"fragmentName":"BoardSetup"}) as unknown as TypedDocumentString<BoardSetupFragment, unknown>;
export const RefusalFragmentDoc = new TypedDocumentString(`
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
  rowCount
  columns {
    ...BoardColumn
  }
  scorers {
    ...BoardScorer
  }
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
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
  pageInfo {
    hasNextPage
  }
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
  rows {
    id
  }
  userErrors {
    ...Refusal
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
  rowCount
  columns {
    ...BoardColumn
  }
  scorers {
    ...BoardScorer
  }
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`, {"fragmentName":"NewRows"}) as unknown as TypedDocumentString<NewRowsFragment, unknown>;
export const RunStateFragmentDoc = new TypedDocumentString(`
    fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
export const DatasetFactsFragmentDoc = new TypedDocumentString(`
    fragment DatasetFacts on Dataset {
  id
  name
  rowCount
  versionCount
  updatedAt
  splits {
    name
    rowCount
  }
}
    `, {"fragmentName":"DatasetFacts"}) as unknown as TypedDocumentString<DatasetFactsFragment, unknown>;
export const DatasetVersionFactsFragmentDoc = new TypedDocumentString(`
    fragment DatasetVersionFacts on DatasetVersion {
  id
  number
  note
  split
  rowCount
  createdAt
  splits {
    name
    rowCount
  }
}
    `, {"fragmentName":"DatasetVersionFacts"}) as unknown as TypedDocumentString<DatasetVersionFactsFragment, unknown>;
export const DatasetRowFragmentDoc = new TypedDocumentString(`
    fragment DatasetRow on DatasetRow {
  id
  index
  split
  source
  input
  expectedOutput
  metadata
}
    `, {"fragmentName":"DatasetRow"}) as unknown as TypedDocumentString<DatasetRowFragment, unknown>;
export const DatasetRowPageFragmentDoc = new TypedDocumentString(`
    fragment DatasetRowPage on DatasetRowConnection {
  nodes {
    ...DatasetRow
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}
    fragment DatasetRow on DatasetRow {
  id
  index
  split
  source
  input
  expectedOutput
  metadata
}`, {"fragmentName":"DatasetRowPage"}) as unknown as TypedDocumentString<DatasetRowPageFragment, unknown>;
export const JudgeCheckFactsFragmentDoc = new TypedDocumentString(`
    fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
    `, {"fragmentName":"JudgeCheckFacts"}) as unknown as TypedDocumentString<JudgeCheckFactsFragment, unknown>;
export const ColumnSummaryFragmentDoc = new TypedDocumentString(`
    fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}
    fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}`, {"fragmentName":"ColumnSummary"}) as unknown as TypedDocumentString<ColumnSummaryFragment, unknown>;
export const ExperimentSummaryFragmentDoc = new TypedDocumentString(`
    fragment ExperimentSummary on ColumnSummary {
  ...ColumnSummary
  column {
    id
    model
  }
  metrics {
    scorerName
    scorerVersion
    scale {
      low
      high
    }
  }
}
    fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}`, {"fragmentName":"ExperimentSummary"}) as unknown as TypedDocumentString<ExperimentSummaryFragment, unknown>;
export const ExperimentFactsFragmentDoc = new TypedDocumentString(`
    fragment ExperimentFacts on Experiment {
  id
  name
  sourceName
  createdAt
  assurance
  baseline {
    id
    name
  }
  column {
    id
    letter
    name
    model
  }
  run {
    ...RunState
    createdAt
    repeats
    columns {
      id
    }
  }
  summary {
    ...ExperimentSummary
  }
}
    fragment ExperimentSummary on ColumnSummary {
  ...ColumnSummary
  column {
    id
    model
  }
  metrics {
    scorerName
    scorerVersion
    scale {
      low
      high
    }
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}`, {"fragmentName":"ExperimentFacts"}) as unknown as TypedDocumentString<ExperimentFactsFragment, unknown>;
export const ColumnComparisonFragmentDoc = new TypedDocumentString(`
    fragment ColumnComparison on ColumnComparison {
  checks {
    scorerId
    name
  }
  decidingCheck {
    scorerId
  }
  notes
  baselineSummary {
    ...ExperimentSummary
  }
  candidateSummary {
    ...ExperimentSummary
  }
  counts {
    improved
    regressed
    unchanged
    new
    missing
    unscored
  }
}
    fragment ExperimentSummary on ColumnSummary {
  ...ColumnSummary
  column {
    id
    model
  }
  metrics {
    scorerName
    scorerVersion
    scale {
      low
      high
    }
  }
}
fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}`, {"fragmentName":"ColumnComparison"}) as unknown as TypedDocumentString<ColumnComparisonFragment, unknown>;
export const RunRowFragmentDoc = new TypedDocumentString(`
    fragment RunRow on RunRow {
  id
  index
  input
  expectedOutput
  metadata
}
    `, {"fragmentName":"RunRow"}) as unknown as TypedDocumentString<RunRowFragment, unknown>;
export const ScoreMarkFragmentDoc = new TypedDocumentString(`
    fragment ScoreMark on Score {
  scorerId
  scorerName
  scorerVersion
  outcome
  value
  passed
  label
  wrongFields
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
  stepCount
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
  wrongFields
}`, {"fragmentName":"CellPreview"}) as unknown as TypedDocumentString<CellPreviewFragment, unknown>;
export const ComparedPageFragmentDoc = new TypedDocumentString(`
    fragment ComparedPage on ColumnComparison {
  rows(first: 25, after: $after, changes: $changes) {
    nodes {
      change
      row {
        ...RunRow
      }
      baselineCells {
        ...CellPreview
      }
      candidateCells {
        ...CellPreview
      }
    }
    pageInfo {
      hasNextPage
      endCursor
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
  wrongFields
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
  stepCount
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
fragment RunRow on RunRow {
  id
  index
  input
  expectedOutput
  metadata
}`, {"fragmentName":"ComparedPage"}) as unknown as TypedDocumentString<ComparedPageFragment, unknown>;
export const SavedExperimentsFragmentDoc = new TypedDocumentString(`
    fragment SavedExperiments on SavedExperimentsPayload {
  experiments {
    id
    name
    column {
      letter
    }
    baseline {
      id
      column {
        letter
      }
    }
    run {
      id
      createdAt
    }
  }
  created
  leftOut {
    letter
    name
  }
  userErrors {
    ...Refusal
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`, {"fragmentName":"SavedExperiments"}) as unknown as TypedDocumentString<SavedExperimentsFragment, unknown>;
export const NamedRunFragmentDoc = new TypedDocumentString(`
    fragment NamedRun on Run {
  id
  label
  commit
  branch
  createdAt
}
    `, {"fragmentName":"NamedRun"}) as unknown as TypedDocumentString<NamedRunFragment, unknown>;
export const HistoryRunFragmentDoc = new TypedDocumentString(`
    fragment HistoryRun on Run {
  ...NamedRun
  authorName
  status
  picked
  stopReason
  spent
  progress {
    failed
  }
  summaries {
    column {
      name
      kindName
    }
    metrics {
      scorerId
      scorerName
      scorerVersion
      scale {
        low
        high
      }
      n
      mean
      low
      high
    }
  }
}
    fragment NamedRun on Run {
  id
  label
  commit
  branch
  createdAt
}`, {"fragmentName":"HistoryRun"}) as unknown as TypedDocumentString<HistoryRunFragment, unknown>;
export const ComparedRunFragmentDoc = new TypedDocumentString(`
    fragment ComparedRun on Run {
  ...RunState
  ...NamedRun
  board {
    id
  }
  columns {
    id
    letter
    name
  }
}
    fragment NamedRun on Run {
  id
  label
  commit
  branch
  createdAt
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
}`, {"fragmentName":"ComparedRun"}) as unknown as TypedDocumentString<ComparedRunFragment, unknown>;
export const ItemToLabelFragmentDoc = new TypedDocumentString(`
    fragment ItemToLabel on ReviewItem {
  row {
    id
    input
    expectedOutput
    metadata
  }
  answers {
    id
    output
    value
    note
  }
}
    `, {"fragmentName":"ItemToLabel"}) as unknown as TypedDocumentString<ItemToLabelFragment, unknown>;
export const PromptFactsFragmentDoc = new TypedDocumentString(`
    fragment PromptFacts on NamedPrompt {
  id
  name
  versionCount
  createdAt
  labels {
    name
    version
    previousVersion
  }
}
    `, {"fragmentName":"PromptFacts"}) as unknown as TypedDocumentString<PromptFactsFragment, unknown>;
export const PromptEvidenceFactsFragmentDoc = new TypedDocumentString(`
    fragment PromptEvidenceFacts on PromptEvidence {
  run {
    id
  }
  status
  stopReason
  columnName
  baselineName
  rowCount
  answers
  failed
  costPerAnswer
  decision
  hasCaveats
  verdicts
  scores {
    scorerName
    n
    mean
    low
    high
    corrected
    isRate
  }
}
    `, {"fragmentName":"PromptEvidenceFacts"}) as unknown as TypedDocumentString<PromptEvidenceFactsFragment, unknown>;
export const PromptVersionFactsFragmentDoc = new TypedDocumentString(`
    fragment PromptVersionFacts on PromptVersion {
  id
  number
  note
  authorName
  createdAt
  model
  messages {
    role
    content
    toolCalls
  }
  params
  tools
  template
  attachments
  toolResults
  maxSteps
  turns
  user
  responseFormat
  variables
  evidence {
    ...PromptEvidenceFacts
  }
}
    fragment PromptEvidenceFacts on PromptEvidence {
  run {
    id
  }
  status
  stopReason
  columnName
  baselineName
  rowCount
  answers
  failed
  costPerAnswer
  decision
  hasCaveats
  verdicts
  scores {
    scorerName
    n
    mean
    low
    high
    corrected
    isRate
  }
}`, {"fragmentName":"PromptVersionFacts"}) as unknown as TypedDocumentString<PromptVersionFactsFragment, unknown>;
export const RoundCountsFragmentDoc = new TypedDocumentString(`
    fragment RoundCounts on Review {
  totalRows
  labelledRows
  countedRows
  completedRounds
  roundEnd
}
    `, {"fragmentName":"RoundCounts"}) as unknown as TypedDocumentString<RoundCountsFragment, unknown>;
export const ReviewCountsFragmentDoc = new TypedDocumentString(`
    fragment ReviewCounts on Review {
  id
  name
  scorerName
  createdAt
  ...RoundCounts
}
    fragment RoundCounts on Review {
  totalRows
  labelledRows
  countedRows
  completedRounds
  roundEnd
}`, {"fragmentName":"ReviewCounts"}) as unknown as TypedDocumentString<ReviewCountsFragment, unknown>;
export const AgreementFiguresFragmentDoc = new TypedDocumentString(`
    fragment AgreementFigures on Agreement {
  n
  rate
  low
  high
  kappa
}
    `, {"fragmentName":"AgreementFigures"}) as unknown as TypedDocumentString<AgreementFiguresFragment, unknown>;
export const PersonLabelFragmentDoc = new TypedDocumentString(`
    fragment PersonLabel on Label {
  id
  scorerId
  scorerName
  value
  choice
  note
  authorName
  mine
  source
}
    `, {"fragmentName":"PersonLabel"}) as unknown as TypedDocumentString<PersonLabelFragment, unknown>;
export const DisagreementPageFragmentDoc = new TypedDocumentString(`
    fragment DisagreementPage on DisagreementConnection {
  totalCount
  pageInfo {
    hasNextPage
    endCursor
  }
  nodes {
    cell {
      id
      output(maxLength: 4000)
      column {
        letter
      }
      row {
        index
        input
      }
    }
    baseline {
      id
      output(maxLength: 4000)
      column {
        letter
      }
    }
    score {
      ...ScoreMark
      reasoning
    }
    labels {
      ...PersonLabel
    }
  }
}
    fragment PersonLabel on Label {
  id
  scorerId
  scorerName
  value
  choice
  note
  authorName
  mine
  source
}
fragment ScoreMark on Score {
  scorerId
  scorerName
  scorerVersion
  outcome
  value
  passed
  label
  wrongFields
}`, {"fragmentName":"DisagreementPage"}) as unknown as TypedDocumentString<DisagreementPageFragment, unknown>;
export const RuleShareFragmentDoc = new TypedDocumentString(`
    fragment RuleShare on Share {
  count
  of
  rate
  low
  high
}
    `, {"fragmentName":"RuleShare"}) as unknown as TypedDocumentString<RuleShareFragment, unknown>;
export const RuleRecordFragmentDoc = new TypedDocumentString(`
    fragment RuleRecord on JudgeAccuracy {
  passing
  failing
  unjudged
  passRate
  violationsCaught {
    ...RuleShare
  }
  falseAlarms {
    ...RuleShare
  }
}
    fragment RuleShare on Share {
  count
  of
  rate
  low
  high
}`, {"fragmentName":"RuleRecord"}) as unknown as TypedDocumentString<RuleRecordFragment, unknown>;
export const RuleFactsFragmentDoc = new TypedDocumentString(`
    fragment RuleFacts on Rule {
  id
  name
  statement
  modality
  severity
  providerId
  model
  fromFile
  unreviewedCount
  staleCount
  errorCount
  provider {
    name
  }
  accuracy {
    ...RuleRecord
  }
  cases: testCases(first: 1) {
    totalCount
  }
}
    fragment RuleShare on Share {
  count
  of
  rate
  low
  high
}
fragment RuleRecord on JudgeAccuracy {
  passing
  failing
  unjudged
  passRate
  violationsCaught {
    ...RuleShare
  }
  falseAlarms {
    ...RuleShare
  }
}`, {"fragmentName":"RuleFacts"}) as unknown as TypedDocumentString<RuleFactsFragment, unknown>;
export const RuleCaseFragmentDoc = new TypedDocumentString(`
    fragment RuleCase on RuleTestCase {
  id
  name
  inputType
  expectedVerdict
  origin
  reviewed
  lastResult
  passing
  stale
  sampleInput
  lastReasoning
  lastError {
    code
    message
  }
}
    `, {"fragmentName":"RuleCase"}) as unknown as TypedDocumentString<RuleCaseFragment, unknown>;
export const RuleRunFragmentDoc = new TypedDocumentString(`
    fragment RuleRun on Run {
  ...RunState
  createdAt
  repeats
  columns {
    id
    letter
    name
  }
}
    fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
}`, {"fragmentName":"RuleRun"}) as unknown as TypedDocumentString<RuleRunFragment, unknown>;
export const RuleEvaluationFragmentDoc = new TypedDocumentString(`
    fragment RuleEvaluation on RuleEvaluation {
  verdict
  confidence
  reasoning
  issueDescription
  fixSuggestion
  model
  cost
  latencyMs
  locations {
    filePath
    startLine
    endLine
  }
}
    `, {"fragmentName":"RuleEvaluation"}) as unknown as TypedDocumentString<RuleEvaluationFragment, unknown>;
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
  defaultBaseUrl
  region
  project
  headerNames
  caCertificate
  usesCloudIdentity
  hasKey
  defaultModel
  concurrency
  concurrencyRises
  requestsPerMinute
  tokensPerMinute
  prices
  allModelsEnabled
  enabledModels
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  defaultBaseUrl
  region
  project
  headerNames
  caCertificate
  usesCloudIdentity
  hasKey
  defaultModel
  concurrency
  concurrencyRises
  requestsPerMinute
  tokensPerMinute
  prices
  allModelsEnabled
  enabledModels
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
export const PersonSettingsFragmentDoc = new TypedDocumentString(`
    fragment PersonSettings on Person {
  id
  name
  email
  subject
  role
  givenRole
  groupRole
  lastSignedInAt
  signInCount
  removedAt
}
    `, {"fragmentName":"PersonSettings"}) as unknown as TypedDocumentString<PersonSettingsFragment, unknown>;
export const WebhookSettingsFragmentDoc = new TypedDocumentString(`
    fragment WebhookSettings on Webhook {
  id
  name
  url
  events
  enabled
}
    `, {"fragmentName":"WebhookSettings"}) as unknown as TypedDocumentString<WebhookSettingsFragment, unknown>;
export const DeliveryFragmentDoc = new TypedDocumentString(`
    fragment Delivery on WebhookDelivery {
  id
  event
  createdAt
  status
  nextAttemptAt
  payload
  attempts {
    startedAt
    latencyMs
    statusCode
    error
  }
}
    `, {"fragmentName":"Delivery"}) as unknown as TypedDocumentString<DeliveryFragment, unknown>;
export const ListedWebhookFragmentDoc = new TypedDocumentString(`
    fragment ListedWebhook on Webhook {
  ...WebhookSettings
  deliveries(first: 1) {
    nodes {
      ...Delivery
    }
  }
}
    fragment WebhookSettings on Webhook {
  id
  name
  url
  events
  enabled
}
fragment Delivery on WebhookDelivery {
  id
  event
  createdAt
  status
  nextAttemptAt
  payload
  attempts {
    startedAt
    latencyMs
    statusCode
    error
  }
}`, {"fragmentName":"ListedWebhook"}) as unknown as TypedDocumentString<ListedWebhookFragment, unknown>;
export const SuiteVersionFactsFragmentDoc = new TypedDocumentString(`
    fragment SuiteVersionFacts on SuiteVersion {
  id
  number
  stage
  createdAt
  rowCount
  tokenBudget
  dataset {
    datasetId
    name
    versionId
    versionNumber
    split
    deleted
  }
  checks {
    scorerId
    name
    version
    kind
    model
    serviceDeleted
    scorer {
      id
      name
      version
      paid
      usable
    }
  }
  decisionRule {
    check {
      scorerId
      name
    }
    margin
    confidence
  }
}
    `, {"fragmentName":"SuiteVersionFacts"}) as unknown as TypedDocumentString<SuiteVersionFactsFragment, unknown>;
export const TraceFactsFragmentDoc = new TypedDocumentString(`
    fragment TraceFacts on Trace {
  id
  source
  createdAt
  name
  service
  providerName
  model
  captured
  finishReason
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
  wrongFields
}`, {"fragmentName":"TraceScore"}) as unknown as TypedDocumentString<TraceScoreFragment, unknown>;
export const ListedVersionFragmentDoc = new TypedDocumentString(`
    fragment ListedVersion on ColumnVersion {
  id
  number
  name
  digest
  authorId
  authorName
  createdAt
  lastRunAt
  kindName
  model
  output
  messages {
    role
    content
  }
  providerId
  provider {
    id
  }
  column {
    id
    letter
    name
    digest
  }
  result {
    model
    answers
    failed
    costPerAnswer
    run {
      id
    }
    scores {
      scorerId
      scorerName
      mean
      low
      high
      corrected
      scale {
        low
        high
      }
    }
  }
}
    `, {"fragmentName":"ListedVersion"}) as unknown as TypedDocumentString<ListedVersionFragment, unknown>;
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
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
export const OutlayFragmentDoc = new TypedDocumentString(`
    fragment Outlay on Outlay {
  calls
  leastCalls
  unpricedCalls
  likelyTokens
  likelyCost
  worstCost
}
    `, {"fragmentName":"Outlay"}) as unknown as TypedDocumentString<OutlayFragment, unknown>;
export const EstimateFragmentDoc = new TypedDocumentString(`
    fragment Estimate on Estimate {
  cells
  reusableCells
  reservedPerRow
  total {
    ...Outlay
  }
  models {
    ...Outlay
  }
  judges {
    ...Outlay
  }
  target {
    ...Outlay
  }
  functions {
    ...Outlay
  }
  note
  refusal {
    ...Refusal
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment Outlay on Outlay {
  calls
  leastCalls
  unpricedCalls
  likelyTokens
  likelyCost
  worstCost
}`, {"fragmentName":"Estimate"}) as unknown as TypedDocumentString<EstimateFragment, unknown>;
export const ProviderChoiceFragmentDoc = new TypedDocumentString(`
    fragment ProviderChoice on Provider {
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
    `, {"fragmentName":"ProviderChoice"}) as unknown as TypedDocumentString<ProviderChoiceFragment, unknown>;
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
  wrongFields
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
  stepCount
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
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
export const StepFragmentDoc = new TypedDocumentString(`
    fragment Step on Step {
  kind
  text
  reasoning
  toolCalls {
    name
    arguments
  }
  call {
    name
    arguments
  }
  error {
    message
  }
  model
  finishReason
  usage {
    inputTokens
    outputTokens
  }
  cost
  latencyMs
  given
}
    `, {"fragmentName":"Step"}) as unknown as TypedDocumentString<StepFragment, unknown>;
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
  context
  steps {
    ...Step
  }
  printed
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
  wrongFields
}
fragment Step on Step {
  kind
  text
  reasoning
  toolCalls {
    name
    arguments
  }
  call {
    name
    arguments
  }
  error {
    message
  }
  model
  finishReason
  usage {
    inputTokens
    outputTokens
  }
  cost
  latencyMs
  given
}`, {"fragmentName":"CellInFull"}) as unknown as TypedDocumentString<CellInFullFragment, unknown>;
export const PlacedCellFragmentDoc = new TypedDocumentString(`
    fragment PlacedCell on Cell {
  ...CellPreview
  column {
    id
  }
  row {
    ...RunRow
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
  wrongFields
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
  stepCount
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
fragment RunRow on RunRow {
  id
  index
  input
  expectedOutput
  metadata
}`, {"fragmentName":"PlacedCell"}) as unknown as TypedDocumentString<PlacedCellFragment, unknown>;
export const PartResultFragmentDoc = new TypedDocumentString(`
    fragment PartResult on SliceResult {
  column {
    letter
  }
  scorerId
  mean
  comparison {
    wins
    losses
    ties
    difference
    low
    high
    decision
    doubtful
    outcome
  }
}
    `, {"fragmentName":"PartResult"}) as unknown as TypedDocumentString<PartResultFragment, unknown>;
export const SliceFactsFragmentDoc = new TypedDocumentString(`
    fragment SliceFacts on Slice {
  field
  value
  isClass
  rows
  results {
    ...PartResult
  }
}
    fragment PartResult on SliceResult {
  column {
    letter
  }
  scorerId
  mean
  comparison {
    wins
    losses
    ties
    difference
    low
    high
    decision
    doubtful
    outcome
  }
}`, {"fragmentName":"SliceFacts"}) as unknown as TypedDocumentString<SliceFactsFragment, unknown>;
export const FieldFactsFragmentDoc = new TypedDocumentString(`
    fragment FieldFacts on FieldSummary {
  name
  rows
  results {
    ...PartResult
  }
}
    fragment PartResult on SliceResult {
  column {
    letter
  }
  scorerId
  mean
  comparison {
    wins
    losses
    ties
    difference
    low
    high
    decision
    doubtful
    outcome
  }
}`, {"fragmentName":"FieldFacts"}) as unknown as TypedDocumentString<FieldFactsFragment, unknown>;
export const ClassFactsFragmentDoc = new TypedDocumentString(`
    fragment ClassFacts on Classes {
  labels
  columns {
    column {
      letter
      name
    }
    matrix
    macroF1
    perClass {
      support
      precision
      recall
    }
    unknown
    unknownAnswers {
      text
      count
    }
    changes {
      expected
      answered
      baselineCount
      count
    }
  }
}
    `, {"fragmentName":"ClassFacts"}) as unknown as TypedDocumentString<ClassFactsFragment, unknown>;
export const ViewerDocument = new TypedDocumentString(`
    query Viewer {
  viewer {
    role
    person {
      name
      email
    }
    otherOrganizationNames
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
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
  rowCount
  columns {
    ...BoardColumn
  }
  scorers {
    ...BoardScorer
  }
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<BoardSetupQuery, BoardSetupQueryVariables>;
export const BoardListDocument = new TypedDocumentString(`
    query BoardList($first: Int!) {
  boards(first: $first) {
    nodes {
      id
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<RenameBoardMutation, RenameBoardMutationVariables>;
export const DescribeBoardDocument = new TypedDocumentString(`
    mutation DescribeBoard($input: SetBoardDescriptionInput!) {
  setBoardDescription(input: $input) {
    ...BoardEdit
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<DescribeBoardMutation, DescribeBoardMutationVariables>;
export const CopyBoardDocument = new TypedDocumentString(`
    mutation CopyBoard($input: CopyBoardInput!) {
  copyBoard(input: $input) {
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteBoardMutation, DeleteBoardMutationVariables>;
export const AddColumnDocument = new TypedDocumentString(`
    mutation AddColumn($input: AddColumnInput!) {
  addColumn(input: $input) {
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
  rowCount
  columns {
    ...BoardColumn
  }
  scorers {
    ...BoardScorer
  }
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<AddColumnMutation, AddColumnMutationVariables>;
export const CopyColumnDocument = new TypedDocumentString(`
    mutation CopyColumn($input: CopyColumnInput!) {
  copyColumn(input: $input) {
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
  rowCount
  columns {
    ...BoardColumn
  }
  scorers {
    ...BoardScorer
  }
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<ReorderColumnsMutation, ReorderColumnsMutationVariables>;
export const RemoveColumnDocument = new TypedDocumentString(`
    mutation RemoveColumn($input: RemoveColumnInput!) {
  removeColumn(input: $input) {
    ...BoardEdit
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<RemoveColumnMutation, RemoveColumnMutationVariables>;
export const ColumnKindsDocument = new TypedDocumentString(`
    query ColumnKinds {
  columnKinds {
    name
    title
    description
    fields
    optionsSchema
    onePerBoard
  }
}
    `) as unknown as TypedDocumentString<ColumnKindsQuery, ColumnKindsQueryVariables>;
export const EndpointChoicesDocument = new TypedDocumentString(`
    query EndpointChoices($purpose: EndpointPurpose!) {
  endpoints(purpose: $purpose) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<EndpointChoicesQuery, EndpointChoicesQueryVariables>;
export const GridRowsDocument = new TypedDocumentString(`
    query GridRows($id: ID!, $first: Int!, $offset: Int!, $filtered: Boolean!, $onlyDifferences: Boolean!, $onlyFailures: Boolean!, $onlyUnstable: Boolean!, $slice: SliceInput) {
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
      slice: $slice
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
  pageInfo {
    hasNextPage
  }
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
  wrongFields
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
  stepCount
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
  rows {
    id
  }
  userErrors {
    ...Refusal
  }
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
  rows {
    id
  }
  userErrors {
    ...Refusal
  }
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
  rows {
    id
  }
  userErrors {
    ...Refusal
  }
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<EditRowMutation, EditRowMutationVariables>;
export const EditRowsDocument = new TypedDocumentString(`
    mutation EditRows($input: UpdateRowsInput!) {
  updateRows(input: $input) {
    ...BoardEdit
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<EditRowsMutation, EditRowsMutationVariables>;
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<RemoveRowsMutation, RemoveRowsMutationVariables>;
export const ClearRowsDocument = new TypedDocumentString(`
    mutation ClearRows($input: ClearRowsInput!) {
  clearRows(input: $input) {
    ...BoardEdit
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<ClearRowsMutation, ClearRowsMutationVariables>;
export const BoardFramesDocument = new TypedDocumentString(`
    subscription BoardFrames($id: ID!) {
  boardFrames(boardId: $id, knownVersion: 0, replay: false) {
    board {
      version
    }
    frame {
      ...LiveFrame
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
  wrongFields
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
  stepCount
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
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
}`) as unknown as TypedDocumentString<BoardFramesSubscription, BoardFramesSubscriptionVariables>;
export const BoardEstimateDocument = new TypedDocumentString(`
    query BoardEstimate($id: ID!, $repeats: Int!, $rerun: Boolean!) {
  board(id: $id) {
    estimate(repeats: $repeats, rerun: $rerun) {
      ...Estimate
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment Outlay on Outlay {
  calls
  leastCalls
  unpricedCalls
  likelyTokens
  likelyCost
  worstCost
}
fragment Estimate on Estimate {
  cells
  reusableCells
  reservedPerRow
  total {
    ...Outlay
  }
  models {
    ...Outlay
  }
  judges {
    ...Outlay
  }
  target {
    ...Outlay
  }
  functions {
    ...Outlay
  }
  note
  refusal {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<BoardEstimateQuery, BoardEstimateQueryVariables>;
export const BoardSummariesDocument = new TypedDocumentString(`
    query BoardSummaries($id: ID!) {
  board(id: $id) {
    summaries {
      ...ColumnSummary
    }
  }
}
    fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}`) as unknown as TypedDocumentString<BoardSummariesQuery, BoardSummariesQueryVariables>;
export const BoardLastRunDocument = new TypedDocumentString(`
    query BoardLastRun($id: ID!) {
  board(id: $id) {
    latestRun {
      ...RunState
      unpricedCalls
    }
  }
}
    fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
}`) as unknown as TypedDocumentString<BoardLastRunQuery, BoardLastRunQueryVariables>;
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
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
  conflicts {
    path
    theirs
    yours
  }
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
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
  conflicts {
    path
    theirs
    yours
  }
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
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
  conflicts {
    path
    theirs
    yours
  }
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
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
export const ScorerKindsDocument = new TypedDocumentString(`
    query ScorerKinds {
  scorerKinds {
    kind
    title
    description
    paid
    allowedInRows
    configSchema
  }
}
    `) as unknown as TypedDocumentString<ScorerKindsQuery, ScorerKindsQueryVariables>;
export const ScorerUseDocument = new TypedDocumentString(`
    query ScorerUse($id: ID!) {
  scorer(id: $id) {
    boardCount
  }
}
    `) as unknown as TypedDocumentString<ScorerUseQuery, ScorerUseQueryVariables>;
export const DeleteScorerDocument = new TypedDocumentString(`
    mutation DeleteScorer($id: ID!) {
  deleteScorer(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteScorerMutation, DeleteScorerMutationVariables>;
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<ChooseScorersMutation, ChooseScorersMutationVariables>;
export const DatasetListDocument = new TypedDocumentString(`
    query DatasetList($search: String, $after: String) {
  list: datasets(search: $search, after: $after) {
    nodes {
      ...DatasetFacts
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment DatasetFacts on Dataset {
  id
  name
  rowCount
  versionCount
  updatedAt
  splits {
    name
    rowCount
  }
}`) as unknown as TypedDocumentString<DatasetListQuery, DatasetListQueryVariables>;
export const DatasetInFullDocument = new TypedDocumentString(`
    query DatasetInFull($id: ID!) {
  dataset(id: $id) {
    ...DatasetFacts
  }
}
    fragment DatasetFacts on Dataset {
  id
  name
  rowCount
  versionCount
  updatedAt
  splits {
    name
    rowCount
  }
}`) as unknown as TypedDocumentString<DatasetInFullQuery, DatasetInFullQueryVariables>;
export const DatasetVersionsDocument = new TypedDocumentString(`
    query DatasetVersions($id: ID!, $search: String) {
  dataset(id: $id) {
    versions(search: $search) {
      nodes {
        id
        number
        note
      }
      pageInfo {
        hasNextPage
      }
    }
  }
}
    `) as unknown as TypedDocumentString<DatasetVersionsQuery, DatasetVersionsQueryVariables>;
export const DatasetVersionInFullDocument = new TypedDocumentString(`
    query DatasetVersionInFull($id: ID!) {
  datasetVersion(id: $id) {
    ...DatasetVersionFacts
    dataset {
      id
    }
  }
}
    fragment DatasetVersionFacts on DatasetVersion {
  id
  number
  note
  split
  rowCount
  createdAt
  splits {
    name
    rowCount
  }
}`) as unknown as TypedDocumentString<DatasetVersionInFullQuery, DatasetVersionInFullQueryVariables>;
export const CurrentRowsDocument = new TypedDocumentString(`
    query CurrentRows($id: ID!, $split: String, $after: String, $search: String, $fromIndex: Int! = 0) {
  holder: dataset(id: $id) {
    rows(
      first: 50
      after: $after
      split: $split
      search: $search
      fromIndex: $fromIndex
    ) {
      ...DatasetRowPage
    }
  }
}
    fragment DatasetRow on DatasetRow {
  id
  index
  split
  source
  input
  expectedOutput
  metadata
}
fragment DatasetRowPage on DatasetRowConnection {
  nodes {
    ...DatasetRow
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<CurrentRowsQuery, CurrentRowsQueryVariables>;
export const VersionRowsDocument = new TypedDocumentString(`
    query VersionRows($id: ID!, $split: String, $after: String, $search: String, $fromIndex: Int! = 0) {
  holder: datasetVersion(id: $id) {
    rows(
      first: 50
      after: $after
      split: $split
      search: $search
      fromIndex: $fromIndex
    ) {
      ...DatasetRowPage
    }
  }
}
    fragment DatasetRow on DatasetRow {
  id
  index
  split
  source
  input
  expectedOutput
  metadata
}
fragment DatasetRowPage on DatasetRowConnection {
  nodes {
    ...DatasetRow
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<VersionRowsQuery, VersionRowsQueryVariables>;
export const NewDatasetDocument = new TypedDocumentString(`
    mutation NewDataset($input: CreateDatasetInput!) {
  createDataset(input: $input) {
    dataset {
      id
      name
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<NewDatasetMutation, NewDatasetMutationVariables>;
export const RenameDatasetDocument = new TypedDocumentString(`
    mutation RenameDataset($input: RenameDatasetInput!) {
  renameDataset(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RenameDatasetMutation, RenameDatasetMutationVariables>;
export const DeleteDatasetDocument = new TypedDocumentString(`
    mutation DeleteDataset($id: ID!) {
  deleteDataset(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteDatasetMutation, DeleteDatasetMutationVariables>;
export const AddDatasetRowsDocument = new TypedDocumentString(`
    mutation AddDatasetRows($input: AddDatasetRowsInput!) {
  addDatasetRows(input: $input) {
    count
    dataset {
      rowCount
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<AddDatasetRowsMutation, AddDatasetRowsMutationVariables>;
export const EditDatasetRowDocument = new TypedDocumentString(`
    mutation EditDatasetRow($input: UpdateDatasetRowInput!) {
  updateDatasetRow(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<EditDatasetRowMutation, EditDatasetRowMutationVariables>;
export const SetDatasetSplitDocument = new TypedDocumentString(`
    mutation SetDatasetSplit($input: SetDatasetSplitInput!) {
  setDatasetSplit(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<SetDatasetSplitMutation, SetDatasetSplitMutationVariables>;
export const RemoveDatasetRowsDocument = new TypedDocumentString(`
    mutation RemoveDatasetRows($input: RemoveDatasetRowsInput!) {
  removeDatasetRows(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RemoveDatasetRowsMutation, RemoveDatasetRowsMutationVariables>;
export const SaveDatasetVersionDocument = new TypedDocumentString(`
    mutation SaveDatasetVersion($input: SaveDatasetVersionInput!) {
  saveDatasetVersion(input: $input) {
    version {
      id
      number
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<SaveDatasetVersionMutation, SaveDatasetVersionMutationVariables>;
export const SampleDatasetDocument = new TypedDocumentString(`
    mutation SampleDataset($input: SampleDatasetInput!) {
  sampleDataset(input: $input) {
    count
    seed
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<SampleDatasetMutation, SampleDatasetMutationVariables>;
export const PromoteCellDocument = new TypedDocumentString(`
    mutation PromoteCell($input: PromoteCellInput!) {
  promoteCell(input: $input) {
    dataset {
      id
      name
    }
    row {
      index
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<PromoteCellMutation, PromoteCellMutationVariables>;
export const ExperimentListDocument = new TypedDocumentString(`
    query ExperimentList($after: String, $suiteVersionId: ID) {
  list: experiments(first: 20, after: $after, suiteVersionId: $suiteVersionId) {
    nodes {
      ...ExperimentFacts
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ExperimentSummary on ColumnSummary {
  ...ColumnSummary
  column {
    id
    model
  }
  metrics {
    scorerName
    scorerVersion
    scale {
      low
      high
    }
  }
}
fragment ExperimentFacts on Experiment {
  id
  name
  sourceName
  createdAt
  assurance
  baseline {
    id
    name
  }
  column {
    id
    letter
    name
    model
  }
  run {
    ...RunState
    createdAt
    repeats
    columns {
      id
    }
  }
  summary {
    ...ExperimentSummary
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}`) as unknown as TypedDocumentString<ExperimentListQuery, ExperimentListQueryVariables>;
export const ExperimentInFullDocument = new TypedDocumentString(`
    query ExperimentInFull($id: ID!) {
  experiment(id: $id) {
    ...ExperimentFacts
    board {
      id
    }
    suiteVersion {
      id
      suite {
        id
      }
    }
    column {
      kind
      params
      template
      attachments
      tools
      toolResults
      maxSteps
      turns
      user
      responseFormat
      output
      target {
        name
      }
      messages {
        role
        content
        toolCalls
      }
    }
  }
}
    fragment ExperimentSummary on ColumnSummary {
  ...ColumnSummary
  column {
    id
    model
  }
  metrics {
    scorerName
    scorerVersion
    scale {
      low
      high
    }
  }
}
fragment ExperimentFacts on Experiment {
  id
  name
  sourceName
  createdAt
  assurance
  baseline {
    id
    name
  }
  column {
    id
    letter
    name
    model
  }
  run {
    ...RunState
    createdAt
    repeats
    columns {
      id
    }
  }
  summary {
    ...ExperimentSummary
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}`) as unknown as TypedDocumentString<ExperimentInFullQuery, ExperimentInFullQueryVariables>;
export const ExperimentCellsDocument = new TypedDocumentString(`
    query ExperimentCells($id: ID!, $first: Int!, $after: String, $onlyFailures: Boolean!) {
  experiment(id: $id) {
    cells(first: $first, after: $after, onlyFailures: $onlyFailures) {
      nodes {
        ...PlacedCell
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
  wrongFields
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
  stepCount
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
fragment RunRow on RunRow {
  id
  index
  input
  expectedOutput
  metadata
}
fragment PlacedCell on Cell {
  ...CellPreview
  column {
    id
  }
  row {
    ...RunRow
  }
}`) as unknown as TypedDocumentString<ExperimentCellsQuery, ExperimentCellsQueryVariables>;
export const SideBySideDocument = new TypedDocumentString(`
    query SideBySide($id: ID!) {
  run(id: $id) {
    ...RunState
    ...NamedRun
    repeats
    board {
      id
      name
    }
    columns {
      id
      letter
      name
    }
    summaries {
      ...ExperimentSummary
    }
  }
  experiments(runId: $id) {
    nodes {
      id
      sourceName
      column {
        id
      }
      baseline {
        id
      }
    }
  }
}
    fragment ExperimentSummary on ColumnSummary {
  ...ColumnSummary
  column {
    id
    model
  }
  metrics {
    scorerName
    scorerVersion
    scale {
      low
      high
    }
  }
}
fragment NamedRun on Run {
  id
  label
  commit
  branch
  createdAt
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}`) as unknown as TypedDocumentString<SideBySideQuery, SideBySideQueryVariables>;
export const ExperimentComparisonDocument = new TypedDocumentString(`
    query ExperimentComparison($baselineId: ID!, $candidateId: ID!, $scorerId: ID) {
  compareExperiments(
    baselineId: $baselineId
    candidateId: $candidateId
    scorerId: $scorerId
  ) {
    baseline {
      id
      name
      run {
        ...RunState
      }
    }
    candidate {
      id
      name
      run {
        ...RunState
      }
    }
    assurance
    ...ColumnComparison
  }
}
    fragment ExperimentSummary on ColumnSummary {
  ...ColumnSummary
  column {
    id
    model
  }
  metrics {
    scorerName
    scorerVersion
    scale {
      low
      high
    }
  }
}
fragment ColumnComparison on ColumnComparison {
  checks {
    scorerId
    name
  }
  decidingCheck {
    scorerId
  }
  notes
  baselineSummary {
    ...ExperimentSummary
  }
  candidateSummary {
    ...ExperimentSummary
  }
  counts {
    improved
    regressed
    unchanged
    new
    missing
    unscored
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}`) as unknown as TypedDocumentString<ExperimentComparisonQuery, ExperimentComparisonQueryVariables>;
export const ComparedRowsDocument = new TypedDocumentString(`
    query ComparedRows($baselineId: ID!, $candidateId: ID!, $scorerId: ID, $changes: [RowChange!], $after: String) {
  compared: compareExperiments(
    baselineId: $baselineId
    candidateId: $candidateId
    scorerId: $scorerId
  ) {
    ...ComparedPage
  }
}
    fragment ComparedPage on ColumnComparison {
  rows(first: 25, after: $after, changes: $changes) {
    nodes {
      change
      row {
        ...RunRow
      }
      baselineCells {
        ...CellPreview
      }
      candidateCells {
        ...CellPreview
      }
    }
    pageInfo {
      hasNextPage
      endCursor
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
  wrongFields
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
  stepCount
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
fragment RunRow on RunRow {
  id
  index
  input
  expectedOutput
  metadata
}`) as unknown as TypedDocumentString<ComparedRowsQuery, ComparedRowsQueryVariables>;
export const ExperimentCellDocument = new TypedDocumentString(`
    query ExperimentCell($id: ID!) {
  cell(id: $id) {
    ...CellInFull
    row {
      ...RunRow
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
  wrongFields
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
  context
  steps {
    ...Step
  }
  printed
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
fragment RunRow on RunRow {
  id
  index
  input
  expectedOutput
  metadata
}
fragment Step on Step {
  kind
  text
  reasoning
  toolCalls {
    name
    arguments
  }
  call {
    name
    arguments
  }
  error {
    message
  }
  model
  finishReason
  usage {
    inputTokens
    outputTokens
  }
  cost
  latencyMs
  given
}`) as unknown as TypedDocumentString<ExperimentCellQuery, ExperimentCellQueryVariables>;
export const SaveBoardDocument = new TypedDocumentString(`
    mutation SaveBoard($input: SaveBoardInput!) {
  saveBoard(input: $input) {
    ...SavedExperiments
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment SavedExperiments on SavedExperimentsPayload {
  experiments {
    id
    name
    column {
      letter
    }
    baseline {
      id
      column {
        letter
      }
    }
    run {
      id
      createdAt
    }
  }
  created
  leftOut {
    letter
    name
  }
  userErrors {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<SaveBoardMutation, SaveBoardMutationVariables>;
export const PromoteColumnDocument = new TypedDocumentString(`
    mutation PromoteColumn($input: PromoteColumnInput!) {
  promoteColumn(input: $input) {
    ...SavedExperiments
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment SavedExperiments on SavedExperimentsPayload {
  experiments {
    id
    name
    column {
      letter
    }
    baseline {
      id
      column {
        letter
      }
    }
    run {
      id
      createdAt
    }
  }
  created
  leftOut {
    letter
    name
  }
  userErrors {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<PromoteColumnMutation, PromoteColumnMutationVariables>;
export const RenameExperimentDocument = new TypedDocumentString(`
    mutation RenameExperiment($input: RenameExperimentInput!) {
  renameExperiment(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RenameExperimentMutation, RenameExperimentMutationVariables>;
export const DeleteExperimentDocument = new TypedDocumentString(`
    mutation DeleteExperiment($id: ID!) {
  deleteExperiment(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteExperimentMutation, DeleteExperimentMutationVariables>;
export const OpenExperimentRowDocument = new TypedDocumentString(`
    mutation OpenExperimentRow($input: OpenExperimentRowInput!) {
  openExperimentRow(input: $input) {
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<OpenExperimentRowMutation, OpenExperimentRowMutationVariables>;
export const BoardHistoryDocument = new TypedDocumentString(`
    query BoardHistory($id: ID!, $onlyLabelled: Boolean!, $label: String, $after: String) {
  board(id: $id) {
    id
    name
  }
  runs(
    boardId: $id
    kind: BOARD
    onlyLabelled: $onlyLabelled
    label: $label
    first: 30
    after: $after
  ) {
    nodes {
      ...HistoryRun
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment NamedRun on Run {
  id
  label
  commit
  branch
  createdAt
}
fragment HistoryRun on Run {
  ...NamedRun
  authorName
  status
  picked
  stopReason
  spent
  progress {
    failed
  }
  summaries {
    column {
      name
      kindName
    }
    metrics {
      scorerId
      scorerName
      scorerVersion
      scale {
        low
        high
      }
      n
      mean
      low
      high
    }
  }
}`) as unknown as TypedDocumentString<BoardHistoryQuery, BoardHistoryQueryVariables>;
export const RunComparisonDocument = new TypedDocumentString(`
    query RunComparison($baselineId: ID!, $candidateId: ID!, $from: String, $to: String, $scorerId: ID) {
  compareRuns(
    baselineId: $baselineId
    candidateId: $candidateId
    baselineColumn: $from
    candidateColumn: $to
    scorerId: $scorerId
  ) {
    baseline {
      ...ComparedRun
    }
    candidate {
      ...ComparedRun
    }
    ...ColumnComparison
  }
}
    fragment ExperimentSummary on ColumnSummary {
  ...ColumnSummary
  column {
    id
    model
  }
  metrics {
    scorerName
    scorerVersion
    scale {
      low
      high
    }
  }
}
fragment ColumnComparison on ColumnComparison {
  checks {
    scorerId
    name
  }
  decidingCheck {
    scorerId
  }
  notes
  baselineSummary {
    ...ExperimentSummary
  }
  candidateSummary {
    ...ExperimentSummary
  }
  counts {
    improved
    regressed
    unchanged
    new
    missing
    unscored
  }
}
fragment NamedRun on Run {
  id
  label
  commit
  branch
  createdAt
}
fragment ComparedRun on Run {
  ...RunState
  ...NamedRun
  board {
    id
  }
  columns {
    id
    letter
    name
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}`) as unknown as TypedDocumentString<RunComparisonQuery, RunComparisonQueryVariables>;
export const ComparedRunRowsDocument = new TypedDocumentString(`
    query ComparedRunRows($baselineId: ID!, $candidateId: ID!, $from: String, $to: String, $scorerId: ID, $changes: [RowChange!], $after: String) {
  compared: compareRuns(
    baselineId: $baselineId
    candidateId: $candidateId
    baselineColumn: $from
    candidateColumn: $to
    scorerId: $scorerId
  ) {
    ...ComparedPage
  }
}
    fragment ComparedPage on ColumnComparison {
  rows(first: 25, after: $after, changes: $changes) {
    nodes {
      change
      row {
        ...RunRow
      }
      baselineCells {
        ...CellPreview
      }
      candidateCells {
        ...CellPreview
      }
    }
    pageInfo {
      hasNextPage
      endCursor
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
  wrongFields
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
  stepCount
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
fragment RunRow on RunRow {
  id
  index
  input
  expectedOutput
  metadata
}`) as unknown as TypedDocumentString<ComparedRunRowsQuery, ComparedRunRowsQueryVariables>;
export const SetRunLabelDocument = new TypedDocumentString(`
    mutation SetRunLabel($input: SetRunLabelInput!) {
  setRunLabel(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<SetRunLabelMutation, SetRunLabelMutationVariables>;
export const RowsToLabelDocument = new TypedDocumentString(`
    query RowsToLabel($id: ID!, $first: Int!, $session: String!, $secondOpinion: Boolean!, $opening: Boolean!) {
  review(id: $id) {
    ...RoundCounts
    name
    scorerName
    instructions
    pairwise
    step
    higherIsBetter
    scale {
      low
      high
    }
    choices {
      name
      value
    }
    next(first: $first, session: $session, secondOpinion: $secondOpinion) {
      ...ItemToLabel
    }
    previous @include(if: $opening) {
      ...ItemToLabel
    }
  }
}
    fragment ItemToLabel on ReviewItem {
  row {
    id
    input
    expectedOutput
    metadata
  }
  answers {
    id
    output
    value
    note
  }
}
fragment RoundCounts on Review {
  totalRows
  labelledRows
  countedRows
  completedRounds
  roundEnd
}`) as unknown as TypedDocumentString<RowsToLabelQuery, RowsToLabelQueryVariables>;
export const SubmitLabelsDocument = new TypedDocumentString(`
    mutation SubmitLabels($input: SubmitLabelsInput!) {
  submitLabels(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<SubmitLabelsMutation, SubmitLabelsMutationVariables>;
export const RemoveLabelsDocument = new TypedDocumentString(`
    mutation RemoveLabels($input: RemoveLabelsInput!) {
  removeLabels(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RemoveLabelsMutation, RemoveLabelsMutationVariables>;
export const PromptListDocument = new TypedDocumentString(`
    query PromptList($search: String, $after: String) {
  list: namedPrompts(search: $search, after: $after) {
    nodes {
      ...PromptFacts
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment PromptFacts on NamedPrompt {
  id
  name
  versionCount
  createdAt
  labels {
    name
    version
    previousVersion
  }
}`) as unknown as TypedDocumentString<PromptListQuery, PromptListQueryVariables>;
export const PromptsOfBoardDocument = new TypedDocumentString(`
    query PromptsOfBoard($boardId: ID!) {
  namedPrompts(boardId: $boardId, first: 10) {
    nodes {
      ...PromptFacts
    }
  }
}
    fragment PromptFacts on NamedPrompt {
  id
  name
  versionCount
  createdAt
  labels {
    name
    version
    previousVersion
  }
}`) as unknown as TypedDocumentString<PromptsOfBoardQuery, PromptsOfBoardQueryVariables>;
export const PromptInFullDocument = new TypedDocumentString(`
    query PromptInFull($name: String!) {
  namedPrompt(name: $name) {
    ...PromptFacts
  }
}
    fragment PromptFacts on NamedPrompt {
  id
  name
  versionCount
  createdAt
  labels {
    name
    version
    previousVersion
  }
}`) as unknown as TypedDocumentString<PromptInFullQuery, PromptInFullQueryVariables>;
export const PromptVersionInFullDocument = new TypedDocumentString(`
    query PromptVersionInFull($name: String!, $number: Int!, $other: Int!) {
  namedPrompt(name: $name) {
    version(number: $number) {
      ...PromptVersionFacts
    }
    other: version(number: $other) {
      ...PromptVersionFacts
    }
  }
}
    fragment PromptEvidenceFacts on PromptEvidence {
  run {
    id
  }
  status
  stopReason
  columnName
  baselineName
  rowCount
  answers
  failed
  costPerAnswer
  decision
  hasCaveats
  verdicts
  scores {
    scorerName
    n
    mean
    low
    high
    corrected
    isRate
  }
}
fragment PromptVersionFacts on PromptVersion {
  id
  number
  note
  authorName
  createdAt
  model
  messages {
    role
    content
    toolCalls
  }
  params
  tools
  template
  attachments
  toolResults
  maxSteps
  turns
  user
  responseFormat
  variables
  evidence {
    ...PromptEvidenceFacts
  }
}`) as unknown as TypedDocumentString<PromptVersionInFullQuery, PromptVersionInFullQueryVariables>;
export const PromptVersionsDocument = new TypedDocumentString(`
    query PromptVersions($name: String!, $after: String) {
  namedPrompt(name: $name) {
    versions(first: 10, after: $after) {
      nodes {
        number
        labels
        note
        authorName
        createdAt
        evidence {
          decision
          hasCaveats
          baselineName
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PromptVersionsQuery, PromptVersionsQueryVariables>;
export const PromptMovesDocument = new TypedDocumentString(`
    query PromptMoves($name: String!, $after: String) {
  namedPrompt(name: $name) {
    moves(first: 10, after: $after) {
      nodes {
        id
        label
        fromVersion
        toVersion
        note
        authorName
        createdAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PromptMovesQuery, PromptMovesQueryVariables>;
export const PromptPreviewDocument = new TypedDocumentString(`
    query PromptPreview($columnId: ID!) {
  previewPromptVersion(columnId: $columnId) {
    boardVersion
    evidence {
      runId
      ...PromptEvidenceFacts
    }
  }
}
    fragment PromptEvidenceFacts on PromptEvidence {
  run {
    id
  }
  status
  stopReason
  columnName
  baselineName
  rowCount
  answers
  failed
  costPerAnswer
  decision
  hasCaveats
  verdicts
  scores {
    scorerName
    n
    mean
    low
    high
    corrected
    isRate
  }
}`) as unknown as TypedDocumentString<PromptPreviewQuery, PromptPreviewQueryVariables>;
export const PublishPromptDocument = new TypedDocumentString(`
    mutation PublishPrompt($input: PublishPromptInput!) {
  publishPrompt(input: $input) {
    created
    version {
      number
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<PublishPromptMutation, PublishPromptMutationVariables>;
export const MovePromptLabelDocument = new TypedDocumentString(`
    mutation MovePromptLabel($input: MovePromptLabelInput!) {
  movePromptLabel(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<MovePromptLabelMutation, MovePromptLabelMutationVariables>;
export const RemovePromptLabelDocument = new TypedDocumentString(`
    mutation RemovePromptLabel($input: RemovePromptLabelInput!) {
  removePromptLabel(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RemovePromptLabelMutation, RemovePromptLabelMutationVariables>;
export const DeletePromptDocument = new TypedDocumentString(`
    mutation DeletePrompt($id: ID!) {
  deleteNamedPrompt(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeletePromptMutation, DeletePromptMutationVariables>;
export const BoardFromPromptDocument = new TypedDocumentString(`
    mutation BoardFromPrompt($input: CreateBoardFromPromptInput!) {
  createBoardFromPrompt(input: $input) {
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<BoardFromPromptMutation, BoardFromPromptMutationVariables>;
export const ReviewListDocument = new TypedDocumentString(`
    query ReviewList($after: String) {
  list: reviews(first: 20, after: $after) {
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      ...ReviewCounts
      agreement {
        ...AgreementFigures
      }
    }
  }
}
    fragment ReviewCounts on Review {
  id
  name
  scorerName
  createdAt
  ...RoundCounts
}
fragment AgreementFigures on Agreement {
  n
  rate
  low
  high
  kappa
}
fragment RoundCounts on Review {
  totalRows
  labelledRows
  countedRows
  completedRounds
  roundEnd
}`) as unknown as TypedDocumentString<ReviewListQuery, ReviewListQueryVariables>;
export const ReviewResultsDocument = new TypedDocumentString(`
    query ReviewResults($id: ID!) {
  review(id: $id) {
    ...ReviewCounts
    scorerId
    scorerKind
    scorerVersion
    scale {
      low
      high
    }
    agreement {
      ...AgreementFigures
    }
    agreementBetweenPeople {
      ...AgreementFigures
    }
    run {
      board {
        id
      }
      summaries {
        ...ColumnSummary
      }
    }
    rescoring {
      run {
        ...RunState
      }
      scorerVersion
      before {
        ...AgreementFigures
      }
      after {
        ...AgreementFigures
      }
      fixed
      broken
      optimistic
    }
  }
}
    fragment ReviewCounts on Review {
  id
  name
  scorerName
  createdAt
  ...RoundCounts
}
fragment AgreementFigures on Agreement {
  n
  rate
  low
  high
  kappa
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
fragment JudgeCheckFacts on JudgeCheck {
  text
  checked
  optimistic
  agreement {
    n
  }
}
fragment ColumnSummary on ColumnSummary {
  column {
    sourceId
    letter
    name
  }
  isBaseline
  stopReason
  cost
  costPerAnswer
  judgeCost
  meanLatencyMs
  done
  failed
  skipped
  cutOff
  outOfSteps
  withToolErrors
  unstableRows
  noVerdict
  metrics {
    scorerId
    n
    unscored
    unstable
    unreadable
    failures
    mixedJudges
    judgeCheck {
      ...JudgeCheckFacts
    }
    corrected {
      rows
      mean
      low
      high
    }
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
    failuresCouldChange
    sentence
    conclusion
    picked
    worseParts {
      kind
    }
    doubtfulParts {
      kind
    }
    unseenParts {
      kind
    }
    corrected {
      wins
      losses
      ties
      difference
      low
      high
      decision
      failuresCouldChange
      sentence
    }
  }
}
fragment RoundCounts on Review {
  totalRows
  labelledRows
  countedRows
  completedRounds
  roundEnd
}`) as unknown as TypedDocumentString<ReviewResultsQuery, ReviewResultsQueryVariables>;
export const ReviewDisagreementsDocument = new TypedDocumentString(`
    query ReviewDisagreements($id: ID!, $after: String, $later: Boolean!) {
  review(id: $id) {
    disagreements(first: 10, after: $after) @skip(if: $later) {
      ...DisagreementPage
    }
    rescoring @include(if: $later) {
      disagreements(first: 10, after: $after) {
        ...DisagreementPage
      }
    }
  }
}
    fragment PersonLabel on Label {
  id
  scorerId
  scorerName
  value
  choice
  note
  authorName
  mine
  source
}
fragment DisagreementPage on DisagreementConnection {
  totalCount
  pageInfo {
    hasNextPage
    endCursor
  }
  nodes {
    cell {
      id
      output(maxLength: 4000)
      column {
        letter
      }
      row {
        index
        input
      }
    }
    baseline {
      id
      output(maxLength: 4000)
      column {
        letter
      }
    }
    score {
      ...ScoreMark
      reasoning
    }
    labels {
      ...PersonLabel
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
  wrongFields
}`) as unknown as TypedDocumentString<ReviewDisagreementsQuery, ReviewDisagreementsQueryVariables>;
export const RunToReviewDocument = new TypedDocumentString(`
    query RunToReview($id: ID!) {
  board(id: $id) {
    runToReview {
      id
      summaries {
        metrics {
          scorerId
          scorerVersion
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RunToReviewQuery, RunToReviewQueryVariables>;
export const CellRemarksDocument = new TypedDocumentString(`
    query CellRemarks($id: ID!) {
  cell(id: $id) {
    labels {
      ...PersonLabel
    }
    comments {
      id
      text
      authorName
      mine
      createdAt
    }
    labelScales {
      scorerId
      scorerName
      scale {
        low
        high
      }
      choices {
        name
        value
      }
    }
  }
}
    fragment PersonLabel on Label {
  id
  scorerId
  scorerName
  value
  choice
  note
  authorName
  mine
  source
}`) as unknown as TypedDocumentString<CellRemarksQuery, CellRemarksQueryVariables>;
export const StartReviewDocument = new TypedDocumentString(`
    mutation StartReview($input: StartReviewInput!) {
  startReview(input: $input) {
    review {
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<StartReviewMutation, StartReviewMutationVariables>;
export const DeleteReviewDocument = new TypedDocumentString(`
    mutation DeleteReview($id: ID!) {
  deleteReview(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteReviewMutation, DeleteReviewMutationVariables>;
export const RescoreReviewDocument = new TypedDocumentString(`
    mutation RescoreReview($input: RescoreReviewInput!) {
  rescoreReview(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RescoreReviewMutation, RescoreReviewMutationVariables>;
export const ImportLabelsDocument = new TypedDocumentString(`
    mutation ImportLabels($input: ImportLabelsInput!) {
  importLabels(input: $input) {
    imported
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<ImportLabelsMutation, ImportLabelsMutationVariables>;
export const LabelCellDocument = new TypedDocumentString(`
    mutation LabelCell($input: LabelCellInput!) {
  labelCell(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<LabelCellMutation, LabelCellMutationVariables>;
export const DeleteLabelDocument = new TypedDocumentString(`
    mutation DeleteLabel($id: ID!) {
  deleteLabel(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteLabelMutation, DeleteLabelMutationVariables>;
export const AddCommentDocument = new TypedDocumentString(`
    mutation AddComment($input: AddCommentInput!) {
  addComment(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<AddCommentMutation, AddCommentMutationVariables>;
export const DeleteCommentDocument = new TypedDocumentString(`
    mutation DeleteComment($id: ID!) {
  deleteComment(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteCommentMutation, DeleteCommentMutationVariables>;
export const RuleChoicesDocument = new TypedDocumentString(`
    query RuleChoices($search: String) {
  rules(search: $search) {
    nodes {
      ...RuleChoice
    }
    pageInfo {
      hasNextPage
    }
  }
}
    fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<RuleChoicesQuery, RuleChoicesQueryVariables>;
export const RuleListDocument = new TypedDocumentString(`
    query RuleList($search: String, $after: String) {
  list: rules(search: $search, after: $after) {
    nodes {
      ...RuleFacts
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment RuleShare on Share {
  count
  of
  rate
  low
  high
}
fragment RuleRecord on JudgeAccuracy {
  passing
  failing
  unjudged
  passRate
  violationsCaught {
    ...RuleShare
  }
  falseAlarms {
    ...RuleShare
  }
}
fragment RuleFacts on Rule {
  id
  name
  statement
  modality
  severity
  providerId
  model
  fromFile
  unreviewedCount
  staleCount
  errorCount
  provider {
    name
  }
  accuracy {
    ...RuleRecord
  }
  cases: testCases(first: 1) {
    totalCount
  }
}`) as unknown as TypedDocumentString<RuleListQuery, RuleListQueryVariables>;
export const RuleInFullDocument = new TypedDocumentString(`
    query RuleInFull($id: ID!) {
  rule(id: $id) {
    ...RuleFacts
    scorers {
      id
      name
      boardCount
    }
    comparisons: runs(first: 1, onlyComparisons: true) {
      nodes {
        ...RuleRun
      }
    }
    tests: runs(first: 1, kind: RULE_TESTS) {
      nodes {
        ...RuleRun
      }
    }
    writing: runs(first: 1, kind: CASE_GENERATION) {
      nodes {
        ...RunState
        generatedCases {
          id
        }
        cells(first: 1) {
          nodes {
            error {
              message
            }
          }
        }
      }
    }
  }
}
    fragment RuleShare on Share {
  count
  of
  rate
  low
  high
}
fragment RuleRecord on JudgeAccuracy {
  passing
  failing
  unjudged
  passRate
  violationsCaught {
    ...RuleShare
  }
  falseAlarms {
    ...RuleShare
  }
}
fragment RuleFacts on Rule {
  id
  name
  statement
  modality
  severity
  providerId
  model
  fromFile
  unreviewedCount
  staleCount
  errorCount
  provider {
    name
  }
  accuracy {
    ...RuleRecord
  }
  cases: testCases(first: 1) {
    totalCount
  }
}
fragment RuleRun on Run {
  ...RunState
  createdAt
  repeats
  columns {
    id
    letter
    name
  }
}
fragment RunState on Run {
  id
  kind
  status
  stopReason
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
}`) as unknown as TypedDocumentString<RuleInFullQuery, RuleInFullQueryVariables>;
export const RuleCasesDocument = new TypedDocumentString(`
    query RuleCases($id: ID!, $after: String) {
  rule(id: $id) {
    testCases(after: $after) {
      nodes {
        ...RuleCase
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment RuleCase on RuleTestCase {
  id
  name
  inputType
  expectedVerdict
  origin
  reviewed
  lastResult
  passing
  stale
  sampleInput
  lastReasoning
  lastError {
    code
    message
  }
}`) as unknown as TypedDocumentString<RuleCasesQuery, RuleCasesQueryVariables>;
export const JudgeReportsDocument = new TypedDocumentString(`
    query JudgeReports($id: ID!) {
  run(id: $id) {
    ruleReport {
      unreviewed
      stale
      judges {
        passing
        failing
        unjudged
        passRate
        cost
        column {
          id
          letter
          name
        }
        violationsCaught {
          ...RuleShare
        }
        falseAlarms {
          ...RuleShare
        }
      }
    }
  }
}
    fragment RuleShare on Share {
  count
  of
  rate
  low
  high
}`) as unknown as TypedDocumentString<JudgeReportsQuery, JudgeReportsQueryVariables>;
export const ScorerRecordDocument = new TypedDocumentString(`
    query ScorerRecord($id: ID!) {
  scorer(id: $id) {
    name
    ruleId
    judgeAccuracy {
      ...RuleRecord
    }
  }
}
    fragment RuleShare on Share {
  count
  of
  rate
  low
  high
}
fragment RuleRecord on JudgeAccuracy {
  passing
  failing
  unjudged
  passRate
  violationsCaught {
    ...RuleShare
  }
  falseAlarms {
    ...RuleShare
  }
}`) as unknown as TypedDocumentString<ScorerRecordQuery, ScorerRecordQueryVariables>;
export const EvaluateRuleDocument = new TypedDocumentString(`
    mutation EvaluateRule($input: EvaluateRuleInput!) {
  evaluateRule(input: $input) {
    evaluation {
      ...RuleEvaluation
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment RuleEvaluation on RuleEvaluation {
  verdict
  confidence
  reasoning
  issueDescription
  fixSuggestion
  model
  cost
  latencyMs
  locations {
    filePath
    startLine
    endLine
  }
}`) as unknown as TypedDocumentString<EvaluateRuleMutation, EvaluateRuleMutationVariables>;
export const NewRuleDocument = new TypedDocumentString(`
    mutation NewRule($input: CreateRuleInput!) {
  createRule(input: $input) {
    rule {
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<NewRuleMutation, NewRuleMutationVariables>;
export const EditRuleDocument = new TypedDocumentString(`
    mutation EditRule($input: UpdateRuleInput!) {
  updateRule(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<EditRuleMutation, EditRuleMutationVariables>;
export const DeleteRuleDocument = new TypedDocumentString(`
    mutation DeleteRule($id: ID!, $withScorers: Boolean!) {
  deleteRule(input: {id: $id, withScorers: $withScorers}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteRuleMutation, DeleteRuleMutationVariables>;
export const NewRuleCaseDocument = new TypedDocumentString(`
    mutation NewRuleCase($input: CreateRuleTestCaseInput!) {
  createRuleTestCase(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<NewRuleCaseMutation, NewRuleCaseMutationVariables>;
export const RuleCaseFromCellDocument = new TypedDocumentString(`
    mutation RuleCaseFromCell($input: CreateRuleTestCaseFromCellInput!) {
  createRuleTestCaseFromCell(input: $input) {
    testCase {
      rule {
        id
        name
      }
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RuleCaseFromCellMutation, RuleCaseFromCellMutationVariables>;
export const EditRuleCaseDocument = new TypedDocumentString(`
    mutation EditRuleCase($input: UpdateRuleTestCaseInput!) {
  updateRuleTestCase(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<EditRuleCaseMutation, EditRuleCaseMutationVariables>;
export const AcceptRuleCasesDocument = new TypedDocumentString(`
    mutation AcceptRuleCases($input: AcceptRuleTestCasesInput!) {
  acceptRuleTestCases(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<AcceptRuleCasesMutation, AcceptRuleCasesMutationVariables>;
export const DeleteRuleCaseDocument = new TypedDocumentString(`
    mutation DeleteRuleCase($id: ID!) {
  deleteRuleTestCase(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteRuleCaseMutation, DeleteRuleCaseMutationVariables>;
export const RunRuleTestsDocument = new TypedDocumentString(`
    mutation RunRuleTests($input: RunRuleTestsInput!) {
  runRuleTests(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RunRuleTestsMutation, RunRuleTestsMutationVariables>;
export const GenerateRuleCasesDocument = new TypedDocumentString(`
    mutation GenerateRuleCases($input: GenerateRuleTestCasesInput!) {
  generateRuleTestCases(input: $input) {
    run {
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<GenerateRuleCasesMutation, GenerateRuleCasesMutationVariables>;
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
      authorName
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RevokeKeyMutation, RevokeKeyMutationVariables>;
export const RoleChoicesDocument = new TypedDocumentString(`
    query RoleChoices {
  roles {
    ...RoleSettings
  }
}
    fragment RoleSettings on Role {
  name
  permissions
  builtIn
}`) as unknown as TypedDocumentString<RoleChoicesQuery, RoleChoicesQueryVariables>;
export const RoleListDocument = new TypedDocumentString(`
    query RoleList($search: String, $after: String) {
  list: rolePage(search: $search, after: $after) {
    nodes {
      ...RoleSettings
    }
    pageInfo {
      hasNextPage
      endCursor
    }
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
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
    query SpendGroups($groupBy: [SpendGrouping!], $firstDay: Date, $after: String, $readsBoards: Boolean!) {
  spend(groupBy: $groupBy, firstDay: $firstDay, after: $after) {
    nodes {
      ...SpendFigures
      day
      model
      purpose
      boardId
      board @include(if: $readsBoards) {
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
    query OrganizationSettings($seesSpend: Boolean!) {
  viewer {
    serverAdmin
    organization {
      id
      name
      credit @include(if: $seesSpend)
      markupPercent @include(if: $seesSpend)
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<EditOrganizationMutation, EditOrganizationMutationVariables>;
export const AuditLogDocument = new TypedDocumentString(`
    query AuditLog($after: String, $action: String, $actor: String, $subject: String) {
  auditEntries(after: $after, action: $action, actor: $actor, subject: $subject) {
    nodes {
      id
      createdAt
      source
      actorId
      actorName
      action
      subjectName
      changes {
        name
        before
        after
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<AuditLogQuery, AuditLogQueryVariables>;
export const ProviderListDocument = new TypedDocumentString(`
    query ProviderList($search: String, $after: String) {
  list: providerPage(search: $search, after: $after) {
    nodes {
      ...ProviderSettings
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  defaultBaseUrl
  region
  project
  headerNames
  caCertificate
  usesCloudIdentity
  hasKey
  defaultModel
  concurrency
  concurrencyRises
  requestsPerMinute
  tokensPerMinute
  prices
  allModelsEnabled
  enabledModels
  roles
  isDefault
  models {
    name
    enabled
  }
}`) as unknown as TypedDocumentString<ProviderListQuery, ProviderListQueryVariables>;
export const ProviderOptionsDocument = new TypedDocumentString(`
    query ProviderOptions($listable: Boolean!) {
  providerKinds @include(if: $listable) {
    kind
    defaultBaseUrl
    exampleRegion
    hasProjects
    defaultModel
  }
  roles {
    name
  }
  viewer {
    serverAdmin
  }
}
    `) as unknown as TypedDocumentString<ProviderOptionsQuery, ProviderOptionsQueryVariables>;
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  defaultBaseUrl
  region
  project
  headerNames
  caCertificate
  usesCloudIdentity
  hasKey
  defaultModel
  concurrency
  concurrencyRises
  requestsPerMinute
  tokensPerMinute
  prices
  allModelsEnabled
  enabledModels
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  defaultBaseUrl
  region
  project
  headerNames
  caCertificate
  usesCloudIdentity
  hasKey
  defaultModel
  concurrency
  concurrencyRises
  requestsPerMinute
  tokensPerMinute
  prices
  allModelsEnabled
  enabledModels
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
  conflicts {
    path
    theirs
    yours
  }
}
fragment ProviderSettings on Provider {
  id
  name
  kind
  origin
  baseUrl
  defaultBaseUrl
  region
  project
  headerNames
  caCertificate
  usesCloudIdentity
  hasKey
  defaultModel
  concurrency
  concurrencyRises
  requestsPerMinute
  tokensPerMinute
  prices
  allModelsEnabled
  enabledModels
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
export const CheckProviderDocument = new TypedDocumentString(`
    mutation CheckProvider($id: ID!, $model: String) {
  checkProvider(input: {id: $id, model: $model}) {
    check {
      model
      cause
      message
      remedy
      latencyMs
      cost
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<CheckProviderMutation, CheckProviderMutationVariables>;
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteProviderMutation, DeleteProviderMutationVariables>;
export const EndpointListDocument = new TypedDocumentString(`
    query EndpointList($search: String, $after: String) {
  list: endpointPage(search: $search, after: $after) {
    nodes {
      ...EndpointSettings
    }
    pageInfo {
      hasNextPage
      endCursor
    }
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteEndpointMutation, DeleteEndpointMutationVariables>;
export const ToolListDocument = new TypedDocumentString(`
    query ToolList($search: String, $after: String) {
  list: tools(search: $search, after: $after) {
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteToolMutation, DeleteToolMutationVariables>;
export const PersonListDocument = new TypedDocumentString(`
    query PersonList($search: String, $after: String) {
  viewer {
    keyId
  }
  list: people(search: $search, after: $after, includeRemoved: true) {
    nodes {
      ...PersonSettings
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment PersonSettings on Person {
  id
  name
  email
  subject
  role
  givenRole
  groupRole
  lastSignedInAt
  signInCount
  removedAt
}`) as unknown as TypedDocumentString<PersonListQuery, PersonListQueryVariables>;
export const InvitationListDocument = new TypedDocumentString(`
    query InvitationList($after: String) {
  list: invitations(after: $after) {
    nodes {
      id
      email
      role
      expiresAt
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<InvitationListQuery, InvitationListQueryVariables>;
export const AddInvitationDocument = new TypedDocumentString(`
    mutation AddInvitation($input: CreateInvitationInput!) {
  createInvitation(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<AddInvitationMutation, AddInvitationMutationVariables>;
export const SetPersonRoleDocument = new TypedDocumentString(`
    mutation SetPersonRole($input: SetPersonRoleInput!) {
  setPersonRole(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<SetPersonRoleMutation, SetPersonRoleMutationVariables>;
export const RevokeInvitationDocument = new TypedDocumentString(`
    mutation RevokeInvitation($id: ID!) {
  revokeInvitation(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RevokeInvitationMutation, RevokeInvitationMutationVariables>;
export const RevokeSignInsDocument = new TypedDocumentString(`
    mutation RevokeSignIns($id: ID!) {
  revokeSignIns(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RevokeSignInsMutation, RevokeSignInsMutationVariables>;
export const RemovePersonDocument = new TypedDocumentString(`
    mutation RemovePerson($id: ID!) {
  removePerson(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RemovePersonMutation, RemovePersonMutationVariables>;
export const RestorePersonDocument = new TypedDocumentString(`
    mutation RestorePerson($id: ID!) {
  restorePerson(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RestorePersonMutation, RestorePersonMutationVariables>;
export const WebhookListDocument = new TypedDocumentString(`
    query WebhookList($search: String, $after: String) {
  list: webhooks(search: $search, after: $after) {
    nodes {
      ...ListedWebhook
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment WebhookSettings on Webhook {
  id
  name
  url
  events
  enabled
}
fragment Delivery on WebhookDelivery {
  id
  event
  createdAt
  status
  nextAttemptAt
  payload
  attempts {
    startedAt
    latencyMs
    statusCode
    error
  }
}
fragment ListedWebhook on Webhook {
  ...WebhookSettings
  deliveries(first: 1) {
    nodes {
      ...Delivery
    }
  }
}`) as unknown as TypedDocumentString<WebhookListQuery, WebhookListQueryVariables>;
export const DeliveryListDocument = new TypedDocumentString(`
    query DeliveryList($id: ID!, $after: String, $status: WebhookDeliveryStatus) {
  webhook(id: $id) {
    ...WebhookSettings
    deliveries(first: 20, after: $after, status: $status) {
      nodes {
        ...Delivery
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment WebhookSettings on Webhook {
  id
  name
  url
  events
  enabled
}
fragment Delivery on WebhookDelivery {
  id
  event
  createdAt
  status
  nextAttemptAt
  payload
  attempts {
    startedAt
    latencyMs
    statusCode
    error
  }
}`) as unknown as TypedDocumentString<DeliveryListQuery, DeliveryListQueryVariables>;
export const AddWebhookDocument = new TypedDocumentString(`
    mutation AddWebhook($input: CreateWebhookInput!) {
  createWebhook(input: $input) {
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<AddWebhookMutation, AddWebhookMutationVariables>;
export const EditWebhookDocument = new TypedDocumentString(`
    mutation EditWebhook($input: UpdateWebhookInput!) {
  updateWebhook(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<EditWebhookMutation, EditWebhookMutationVariables>;
export const RotateWebhookSecretDocument = new TypedDocumentString(`
    mutation RotateWebhookSecret($id: ID!) {
  rotateWebhookSecret(input: {id: $id}) {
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RotateWebhookSecretMutation, RotateWebhookSecretMutationVariables>;
export const TestWebhookDocument = new TypedDocumentString(`
    mutation TestWebhook($id: ID!) {
  testWebhook(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<TestWebhookMutation, TestWebhookMutationVariables>;
export const RedeliverDocument = new TypedDocumentString(`
    mutation Redeliver($id: ID!) {
  redeliverWebhook(input: {deliveryId: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RedeliverMutation, RedeliverMutationVariables>;
export const DeleteWebhookDocument = new TypedDocumentString(`
    mutation DeleteWebhook($id: ID!) {
  deleteWebhook(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteWebhookMutation, DeleteWebhookMutationVariables>;
export const SnapshotInFullDocument = new TypedDocumentString(`
    query SnapshotInFull($id: ID!) {
  snapshot(id: $id) {
    id
    name
    url
    parent {
      id
    }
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
  limits {
    snapshotRows
  }
  board(id: $id) {
    rowCount
  }
}
    `) as unknown as TypedDocumentString<ShareLimitsQuery, ShareLimitsQueryVariables>;
export const RowsToShareDocument = new TypedDocumentString(`
    query RowsToShare($id: ID!, $first: Int!, $offset: Int!, $onlyDifferences: Boolean!, $onlyFailures: Boolean!, $columnIds: [ID!]!) {
  board(id: $id) {
    matchingRows(
      first: $first
      offset: $offset
      onlyDifferences: $onlyDifferences
      onlyFailures: $onlyFailures
      columnIds: $columnIds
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<ShareBoardMutation, ShareBoardMutationVariables>;
export const ForkSnapshotDocument = new TypedDocumentString(`
    mutation ForkSnapshot($input: ForkSnapshotInput!) {
  forkSnapshot(input: $input) {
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
  conflicts {
    path
    theirs
    yours
  }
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteSnapshotMutation, DeleteSnapshotMutationVariables>;
export const SuiteListDocument = new TypedDocumentString(`
    query SuiteList($search: String, $after: String) {
  list: suites(search: $search, after: $after) {
    nodes {
      id
      name
      updatedAt
      latestVersion {
        ...SuiteVersionFacts
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment SuiteVersionFacts on SuiteVersion {
  id
  number
  stage
  createdAt
  rowCount
  tokenBudget
  dataset {
    datasetId
    name
    versionId
    versionNumber
    split
    deleted
  }
  checks {
    scorerId
    name
    version
    kind
    model
    serviceDeleted
    scorer {
      id
      name
      version
      paid
      usable
    }
  }
  decisionRule {
    check {
      scorerId
      name
    }
    margin
    confidence
  }
}`) as unknown as TypedDocumentString<SuiteListQuery, SuiteListQueryVariables>;
export const SuiteInFullDocument = new TypedDocumentString(`
    query SuiteInFull($id: ID!) {
  suite(id: $id) {
    id
    name
    versionCount
    latestVersion {
      ...SuiteVersionFacts
    }
  }
}
    fragment SuiteVersionFacts on SuiteVersion {
  id
  number
  stage
  createdAt
  rowCount
  tokenBudget
  dataset {
    datasetId
    name
    versionId
    versionNumber
    split
    deleted
  }
  checks {
    scorerId
    name
    version
    kind
    model
    serviceDeleted
    scorer {
      id
      name
      version
      paid
      usable
    }
  }
  decisionRule {
    check {
      scorerId
      name
    }
    margin
    confidence
  }
}`) as unknown as TypedDocumentString<SuiteInFullQuery, SuiteInFullQueryVariables>;
export const SuiteVersionInFullDocument = new TypedDocumentString(`
    query SuiteVersionInFull($id: ID!) {
  suiteVersion(id: $id) {
    ...SuiteVersionFacts
    suite {
      id
    }
  }
}
    fragment SuiteVersionFacts on SuiteVersion {
  id
  number
  stage
  createdAt
  rowCount
  tokenBudget
  dataset {
    datasetId
    name
    versionId
    versionNumber
    split
    deleted
  }
  checks {
    scorerId
    name
    version
    kind
    model
    serviceDeleted
    scorer {
      id
      name
      version
      paid
      usable
    }
  }
  decisionRule {
    check {
      scorerId
      name
    }
    margin
    confidence
  }
}`) as unknown as TypedDocumentString<SuiteVersionInFullQuery, SuiteVersionInFullQueryVariables>;
export const SuiteVersionsDocument = new TypedDocumentString(`
    query SuiteVersions($id: ID!, $search: String) {
  suite(id: $id) {
    versions(search: $search) {
      nodes {
        id
        number
        stage
      }
      pageInfo {
        hasNextPage
      }
    }
  }
}
    `) as unknown as TypedDocumentString<SuiteVersionsQuery, SuiteVersionsQueryVariables>;
export const SuiteRowsDocument = new TypedDocumentString(`
    query SuiteRows($id: ID!, $after: String, $search: String, $fromIndex: Int! = 0) {
  suiteVersion(id: $id) {
    rows(first: 10, after: $after, search: $search, fromIndex: $fromIndex) {
      ...DatasetRowPage
    }
  }
}
    fragment DatasetRow on DatasetRow {
  id
  index
  split
  source
  input
  expectedOutput
  metadata
}
fragment DatasetRowPage on DatasetRowConnection {
  nodes {
    ...DatasetRow
  }
  pageInfo {
    hasNextPage
    endCursor
  }
}`) as unknown as TypedDocumentString<SuiteRowsQuery, SuiteRowsQueryVariables>;
export const BoardsToRunDocument = new TypedDocumentString(`
    query BoardsToRun($search: String) {
  boards(search: $search) {
    nodes {
      id
      name
      columns {
        ...BoardColumn
      }
    }
    pageInfo {
      hasNextPage
    }
  }
}
    fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
  variables
  target {
    id
    name
  }
}`) as unknown as TypedDocumentString<BoardsToRunQuery, BoardsToRunQueryVariables>;
export const NewSuiteDocument = new TypedDocumentString(`
    mutation NewSuite($input: CreateSuiteInput!) {
  createSuite(input: $input) {
    version {
      id
      suite {
        id
      }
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<NewSuiteMutation, NewSuiteMutationVariables>;
export const NewSuiteVersionDocument = new TypedDocumentString(`
    mutation NewSuiteVersion($input: CreateSuiteVersionInput!) {
  createSuiteVersion(input: $input) {
    version {
      id
      suite {
        id
      }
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<NewSuiteVersionMutation, NewSuiteVersionMutationVariables>;
export const MoveSuiteVersionDocument = new TypedDocumentString(`
    mutation MoveSuiteVersion($input: MoveSuiteVersionInput!) {
  moveSuiteVersion(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<MoveSuiteVersionMutation, MoveSuiteVersionMutationVariables>;
export const RenameSuiteDocument = new TypedDocumentString(`
    mutation RenameSuite($input: RenameSuiteInput!) {
  renameSuite(input: $input) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RenameSuiteMutation, RenameSuiteMutationVariables>;
export const DeleteSuiteDocument = new TypedDocumentString(`
    mutation DeleteSuite($id: ID!) {
  deleteSuite(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteSuiteMutation, DeleteSuiteMutationVariables>;
export const RunExperimentDocument = new TypedDocumentString(`
    mutation RunExperiment($input: RunExperimentInput!) {
  runExperiment(input: $input) {
    run {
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RunExperimentMutation, RunExperimentMutationVariables>;
export const TraceChoicesDocument = new TypedDocumentString(`
    query TraceChoices {
  traceModels
  traceServices
}
    `) as unknown as TypedDocumentString<TraceChoicesQuery, TraceChoicesQueryVariables>;
export const SpansReceivedDocument = new TypedDocumentString(`
    query SpansReceived {
  spanCounts {
    stored
    duplicates
    dropped
    rejected
    lastRejection
    lastReceivedAt
  }
}
    `) as unknown as TypedDocumentString<SpansReceivedQuery, SpansReceivedQueryVariables>;
export const TraceListDocument = new TypedDocumentString(`
    query TraceList($after: String, $source: TraceSource, $failed: Boolean, $service: String, $model: String, $boardId: ID, $since: DateTime, $until: DateTime, $search: String) {
  traces(
    after: $after
    source: $source
    failed: $failed
    service: $service
    model: $model
    boardId: $boardId
    since: $since
    until: $until
    search: $search
  ) {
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
  service
  providerName
  model
  captured
  finishReason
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
    output
    incompleteReason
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
  service
  providerName
  model
  captured
  finishReason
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
  wrongFields
}`) as unknown as TypedDocumentString<TraceInFullQuery, TraceInFullQueryVariables>;
export const OpenTraceDocument = new TypedDocumentString(`
    mutation OpenTrace($id: ID!) {
  openTrace(input: {traceId: $id}) {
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<OpenTraceMutation, OpenTraceMutationVariables>;
export const DatasetFromTracesDocument = new TypedDocumentString(`
    mutation DatasetFromTraces($input: CreateDatasetFromTracesInput!) {
  createDatasetFromTraces(input: $input) {
    dataset {
      id
      rowCount
    }
    leftOut {
      reason
      count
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DatasetFromTracesMutation, DatasetFromTracesMutationVariables>;
export const BoardFromTracesDocument = new TypedDocumentString(`
    mutation BoardFromTraces($input: CreateBoardFromTracesInput!) {
  createBoardFromTraces(input: $input) {
    board {
      id
      rowCount
    }
    leftOut {
      reason
      count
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<BoardFromTracesMutation, BoardFromTracesMutationVariables>;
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
  conflicts {
    path
    theirs
    yours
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
  wrongFields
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteTraceMutation, DeleteTraceMutationVariables>;
export const TrashListDocument = new TypedDocumentString(`
    query TrashList($after: String) {
  list: trash(first: 25, after: $after) {
    nodes {
      id
      kind
      name
      rowCount
      boardId
      board {
        name
      }
      authorId
      authorName
      deletedAt
      expiresAt
      rows(first: 1) {
        nodes {
          input
        }
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<TrashListQuery, TrashListQueryVariables>;
export const RestoreTrashItemDocument = new TypedDocumentString(`
    mutation RestoreTrashItem($input: RestoreTrashItemInput!) {
  restoreTrashItem(input: $input) {
    ...BoardEdit
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<RestoreTrashItemMutation, RestoreTrashItemMutationVariables>;
export const DeleteTrashItemDocument = new TypedDocumentString(`
    mutation DeleteTrashItem($id: ID!) {
  deleteTrashItem(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteTrashItemMutation, DeleteTrashItemMutationVariables>;
export const ColumnVersionsDocument = new TypedDocumentString(`
    query ColumnVersions($id: ID!, $columnId: ID, $after: String) {
  board(id: $id) {
    name
    columns {
      id
      letter
      name
    }
    columnVersions(columnId: $columnId, after: $after) {
      nodes {
        ...ListedVersion
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment ListedVersion on ColumnVersion {
  id
  number
  name
  digest
  authorId
  authorName
  createdAt
  lastRunAt
  kindName
  model
  output
  messages {
    role
    content
  }
  providerId
  provider {
    id
  }
  column {
    id
    letter
    name
    digest
  }
  result {
    model
    answers
    failed
    costPerAnswer
    run {
      id
    }
    scores {
      scorerId
      scorerName
      mean
      low
      high
      corrected
      scale {
        low
        high
      }
    }
  }
}`) as unknown as TypedDocumentString<ColumnVersionsQuery, ColumnVersionsQueryVariables>;
export const ColumnChangesDocument = new TypedDocumentString(`
    query ColumnChanges($beforeId: ID!, $afterId: ID!) {
  changes: compareColumnVersions(beforeId: $beforeId, afterId: $afterId) {
    setting
    before
    after
  }
}
    `) as unknown as TypedDocumentString<ColumnChangesQuery, ColumnChangesQueryVariables>;
export const RestoreColumnVersionDocument = new TypedDocumentString(`
    mutation RestoreColumnVersion($input: RestoreColumnVersionInput!) {
  restoreColumnVersion(input: $input) {
    replaced {
      number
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<RestoreColumnVersionMutation, RestoreColumnVersionMutationVariables>;
export const AddColumnFromVersionDocument = new TypedDocumentString(`
    mutation AddColumnFromVersion($input: AddColumnFromVersionInput!) {
  addColumnFromVersion(input: $input) {
    column {
      letter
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
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<AddColumnFromVersionMutation, AddColumnFromVersionMutationVariables>;
export const WallRunsDocument = new TypedDocumentString(`
    query WallRuns {
  queued: runs(status: QUEUED) {
    nodes {
      ...WallRun
    }
  }
  latest: runs(first: 12, byEnd: true) {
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
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
export const WallSummariesDocument = new TypedDocumentString(`
    query WallSummaries($id: ID!) {
  experiments(runId: $id, first: 1) {
    nodes {
      sourceName
      run {
        id
      }
    }
  }
  run(id: $id) {
    rules {
      id
      name
    }
    summaries {
      column {
        letter
        name
        model
      }
      metrics {
        scorerName
        mean
        corrected {
          mean
        }
        failures
        scale {
          low
          high
        }
      }
      noVerdict
      comparisons {
        decision
        failuresCouldChange
        wins
        losses
        ties
        picked
        worseParts {
          kind
        }
        doubtfulParts {
          kind
        }
        unseenParts {
          kind
        }
        corrected {
          decision
          failuresCouldChange
          wins
          losses
          ties
        }
      }
      verdict: conclusion
    }
  }
}
    `) as unknown as TypedDocumentString<WallSummariesQuery, WallSummariesQueryVariables>;
export const BoardChoicesDocument = new TypedDocumentString(`
    query BoardChoices($search: String) {
  boards(search: $search) {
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
    `) as unknown as TypedDocumentString<BoardChoicesQuery, BoardChoicesQueryVariables>;
export const BoardNameDocument = new TypedDocumentString(`
    query BoardName($id: ID!) {
  board(id: $id) {
    name
  }
}
    `) as unknown as TypedDocumentString<BoardNameQuery, BoardNameQueryVariables>;
export const ScorerListDocument = new TypedDocumentString(`
    query ScorerList($search: String, $after: String) {
  list: scorers(search: $search, after: $after) {
    nodes {
      ...BoardScorer
      boardCount
    }
    pageInfo {
      hasNextPage
      endCursor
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
  rule {
    ...RuleChoice
  }
  higherIsBetter
  scale {
    type
    low
    high
  }
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<ScorerListQuery, ScorerListQueryVariables>;
export const ExperimentEstimateDocument = new TypedDocumentString(`
    query ExperimentEstimate($input: RunExperimentInput!) {
  estimate: estimateExperiment(input: $input) {
    ...Estimate
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment Outlay on Outlay {
  calls
  leastCalls
  unpricedCalls
  likelyTokens
  likelyCost
  worstCost
}
fragment Estimate on Estimate {
  cells
  reusableCells
  reservedPerRow
  total {
    ...Outlay
  }
  models {
    ...Outlay
  }
  judges {
    ...Outlay
  }
  target {
    ...Outlay
  }
  functions {
    ...Outlay
  }
  note
  refusal {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<ExperimentEstimateQuery, ExperimentEstimateQueryVariables>;
export const RuleTestsEstimateDocument = new TypedDocumentString(`
    query RuleTestsEstimate($input: RunRuleTestsInput!) {
  estimate: estimateRuleTests(input: $input) {
    ...Estimate
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment Outlay on Outlay {
  calls
  leastCalls
  unpricedCalls
  likelyTokens
  likelyCost
  worstCost
}
fragment Estimate on Estimate {
  cells
  reusableCells
  reservedPerRow
  total {
    ...Outlay
  }
  models {
    ...Outlay
  }
  judges {
    ...Outlay
  }
  target {
    ...Outlay
  }
  functions {
    ...Outlay
  }
  note
  refusal {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<RuleTestsEstimateQuery, RuleTestsEstimateQueryVariables>;
export const GenerationEstimateDocument = new TypedDocumentString(`
    query GenerationEstimate($input: GenerateRuleTestCasesInput!) {
  estimate: estimateCaseGeneration(input: $input) {
    ...Estimate
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment Outlay on Outlay {
  calls
  leastCalls
  unpricedCalls
  likelyTokens
  likelyCost
  worstCost
}
fragment Estimate on Estimate {
  cells
  reusableCells
  reservedPerRow
  total {
    ...Outlay
  }
  models {
    ...Outlay
  }
  judges {
    ...Outlay
  }
  target {
    ...Outlay
  }
  functions {
    ...Outlay
  }
  note
  refusal {
    ...Refusal
  }
}`) as unknown as TypedDocumentString<GenerationEstimateQuery, GenerationEstimateQueryVariables>;
export const FunctionChoicesDocument = new TypedDocumentString(`
    query FunctionChoices {
  functions {
    id
    name
    role
    connected
    version
    arguments
    description
    params
  }
}
    `) as unknown as TypedDocumentString<FunctionChoicesQuery, FunctionChoicesQueryVariables>;
export const DeleteFunctionDocument = new TypedDocumentString(`
    mutation DeleteFunction($id: ID!) {
  deleteFunction(input: {id: $id}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<DeleteFunctionMutation, DeleteFunctionMutationVariables>;
export const ModelChoicesDocument = new TypedDocumentString(`
    query ModelChoices {
  providers {
    ...ProviderChoice
  }
}
    fragment ProviderChoice on Provider {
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
}`) as unknown as TypedDocumentString<ModelChoicesQuery, ModelChoicesQueryVariables>;
export const UnlistedProviderDocument = new TypedDocumentString(`
    query UnlistedProvider($id: ID!) {
  provider(id: $id) {
    ...ProviderChoice
  }
}
    fragment ProviderChoice on Provider {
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
}`) as unknown as TypedDocumentString<UnlistedProviderQuery, UnlistedProviderQueryVariables>;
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
  wrongFields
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
  context
  steps {
    ...Step
  }
  printed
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
fragment Step on Step {
  kind
  text
  reasoning
  toolCalls {
    name
    arguments
  }
  call {
    name
    arguments
  }
  error {
    message
  }
  model
  finishReason
  usage {
    inputTokens
    outputTokens
  }
  cost
  latencyMs
  given
}`) as unknown as TypedDocumentString<CellInFullQuery, CellInFullQueryVariables>;
export const CellOutputDocument = new TypedDocumentString(`
    query CellOutput($id: ID!) {
  cell(id: $id) {
    output
  }
}
    `) as unknown as TypedDocumentString<CellOutputQuery, CellOutputQueryVariables>;
export const RowFileLimitDocument = new TypedDocumentString(`
    query RowFileLimit {
  limits {
    rowFileBytes
  }
}
    `) as unknown as TypedDocumentString<RowFileLimitQuery, RowFileLimitQueryVariables>;
export const RowFilePreviewDocument = new TypedDocumentString(`
    query RowFilePreview($file: RowFileInput!, $forDataset: Boolean!) {
  previewRows(file: $file, first: 5, forDataset: $forDataset, allowUnmapped: true) {
    refusal {
      code
      message
    }
    headers
    sheets
    isTable
    paths
    nestedFields
    count
    skippedLines
    guessedEncoding
    mapping {
      sheet
      path
      chat
      anyOf
      input
      bareInput
      expectedOutput
      expectedFields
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
export const RunFramesDocument = new TypedDocumentString(`
    subscription RunFrames($runId: ID!, $after: String) {
  runFrames(runId: $runId, after: $after) {
    cursor
    ...LiveFrame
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
  wrongFields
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
  stepCount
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
  error {
    code
    message
  }
  spent
  waits {
    reason
    providerName
    message
    until
  }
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
}`) as unknown as TypedDocumentString<RunFramesSubscription, RunFramesSubscriptionVariables>;
export const CancelRunDocument = new TypedDocumentString(`
    mutation CancelRun($runId: ID!) {
  cancelRun(input: {runId: $runId}) {
    userErrors {
      ...Refusal
    }
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}`) as unknown as TypedDocumentString<CancelRunMutation, CancelRunMutationVariables>;
export const RunCellsDocument = new TypedDocumentString(`
    query RunCells($id: ID!, $first: Int!, $after: String, $onlyDifferences: Boolean!, $onlyFailures: Boolean!, $slice: SliceInput) {
  run(id: $id) {
    cells(
      first: $first
      after: $after
      onlyDifferences: $onlyDifferences
      onlyFailures: $onlyFailures
      slice: $slice
    ) {
      nodes {
        ...PlacedCell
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
  wrongFields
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
  stepCount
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
fragment RunRow on RunRow {
  id
  index
  input
  expectedOutput
  metadata
}
fragment PlacedCell on Cell {
  ...CellPreview
  column {
    id
  }
  row {
    ...RunRow
  }
}`) as unknown as TypedDocumentString<RunCellsQuery, RunCellsQueryVariables>;
export const BoardSlicesDocument = new TypedDocumentString(`
    query BoardSlices($id: ID!, $by: [String!]) {
  sliced: board(id: $id) {
    sliceBy
    sliceFields
    slices(by: $by) {
      ...SliceFacts
    }
    fields {
      ...FieldFacts
    }
    classes {
      ...ClassFacts
    }
  }
}
    fragment PartResult on SliceResult {
  column {
    letter
  }
  scorerId
  mean
  comparison {
    wins
    losses
    ties
    difference
    low
    high
    decision
    doubtful
    outcome
  }
}
fragment SliceFacts on Slice {
  field
  value
  isClass
  rows
  results {
    ...PartResult
  }
}
fragment FieldFacts on FieldSummary {
  name
  rows
  results {
    ...PartResult
  }
}
fragment ClassFacts on Classes {
  labels
  columns {
    column {
      letter
      name
    }
    matrix
    macroF1
    perClass {
      support
      precision
      recall
    }
    unknown
    unknownAnswers {
      text
      count
    }
    changes {
      expected
      answered
      baselineCount
      count
    }
  }
}`) as unknown as TypedDocumentString<BoardSlicesQuery, BoardSlicesQueryVariables>;
export const RunSlicesDocument = new TypedDocumentString(`
    query RunSlices($id: ID!, $by: [String!]) {
  sliced: run(id: $id) {
    sliceBy
    sliceFields
    slices(by: $by) {
      ...SliceFacts
    }
    fields {
      ...FieldFacts
    }
    classes {
      ...ClassFacts
    }
  }
}
    fragment PartResult on SliceResult {
  column {
    letter
  }
  scorerId
  mean
  comparison {
    wins
    losses
    ties
    difference
    low
    high
    decision
    doubtful
    outcome
  }
}
fragment SliceFacts on Slice {
  field
  value
  isClass
  rows
  results {
    ...PartResult
  }
}
fragment FieldFacts on FieldSummary {
  name
  rows
  results {
    ...PartResult
  }
}
fragment ClassFacts on Classes {
  labels
  columns {
    column {
      letter
      name
    }
    matrix
    macroF1
    perClass {
      support
      precision
      recall
    }
    unknown
    unknownAnswers {
      text
      count
    }
    changes {
      expected
      answered
      baselineCount
      count
    }
  }
}`) as unknown as TypedDocumentString<RunSlicesQuery, RunSlicesQueryVariables>;
export const ChooseSlicesDocument = new TypedDocumentString(`
    mutation ChooseSlices($input: SetBoardSlicesInput!) {
  setBoardSlices(input: $input) {
    ...BoardEdit
  }
}
    fragment Refusal on UserError {
  code
  message
  field
  conflicts {
    path
    theirs
    yours
  }
}
fragment BoardColumn on Column {
  id
  letter
  name
  kind
  kindName
  options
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
  toolResults
  maxSteps
  turns
  user
  responseFormat
  template
  attachments
  extract
  output
  targetId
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
  rule {
    ...RuleChoice
  }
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
  description
  version
  fromFile
  sliceBy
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
}
fragment RuleChoice on Rule {
  id
  name
  statement
  providerId
  model
}`) as unknown as TypedDocumentString<ChooseSlicesMutation, ChooseSlicesMutationVariables>;
export const CellStepsDocument = new TypedDocumentString(`
    query CellSteps($id: ID!) {
  cell(id: $id) {
    ...CellInFull
    settled
    column {
      name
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
  wrongFields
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
  context
  steps {
    ...Step
  }
  printed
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
fragment Step on Step {
  kind
  text
  reasoning
  toolCalls {
    name
    arguments
  }
  call {
    name
    arguments
  }
  error {
    message
  }
  model
  finishReason
  usage {
    inputTokens
    outputTokens
  }
  cost
  latencyMs
  given
}`) as unknown as TypedDocumentString<CellStepsQuery, CellStepsQueryVariables>;