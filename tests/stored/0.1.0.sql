BEGIN TRANSACTION;
CREATE TABLE "api_key" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "secret_hash" VARCHAR(64) NOT NULL UNIQUE,
    "server_admin" INT NOT NULL,
    "revoked_at" TIMESTAMP
);
INSERT INTO "api_key" VALUES('key_owwk2bwwryvwu7mw','org_bxzrowubbx3o6ll2','2026-12-26 07:42:11.417865+00:00','PROOFBOARD_ADMIN_KEY','admin','cd1cab9ff915b514d681a468de582f216dacd5e0b48553a10fd4465fc7606016',1,NULL);
INSERT INTO "api_key" VALUES('key_ffy6m5m6v35dn3oq','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.294843+00:00','wall','dashboard','05c1da643156dec2a8bf3a5659b5e23ca29d5a55d5c949d7679320c720b3026d',0,NULL);
CREATE TABLE "board" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "version" INT NOT NULL,
    "showing" INT NOT NULL,
    "file_path" TEXT,
    "updated_at" TIMESTAMP NOT NULL
);
INSERT INTO "board" VALUES('board_3dzurtc5na7uurik','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.803072+00:00','Triage',1,1,NULL,'2026-12-26 07:42:12.802931+00:00');
INSERT INTO "board" VALUES('board_w2thnt2pyccq5rdl','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.190038+00:00','Endless',1,0,NULL,'2026-12-26 07:42:13.189905+00:00');
CREATE TABLE "board_column" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "name" TEXT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "config" TEXT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "board_column" VALUES('col_2zyjtlgtvsmc3dtf',0,'Prompt 1','4befd857e68c48a12718bd82358f4e1c','{"kind":"PROMPT","provider_id":"prov_3disnvhdbo65q2br","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}}','board_3dzurtc5na7uurik');
INSERT INTO "board_column" VALUES('col_6wrlc3vjqkax67re',1,'Recorded 1','e145ffa902290f136f55604fb9af4df2','{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"}','board_3dzurtc5na7uurik');
INSERT INTO "board_column" VALUES('col_i4llqjhltdq3jtlz',2,'Target 1','156e8dc158f9def9afac83210b2118e4','{"kind":"TARGET","target_id":"endp_nzv5e53kqe7ymct5"}','board_3dzurtc5na7uurik');
INSERT INTO "board_column" VALUES('col_cgjhrbt7ztirujaa',0,'Prompt 1','b8931cddb8c3061787fb5e41fcea2f86','{"kind":"PROMPT","model":"endless","messages":[{"role":"user","content":"{{input}}"}]}','board_w2thnt2pyccq5rdl');
CREATE TABLE "board_row" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "expected_output" TEXT,
    "metadata" TEXT,
    "input" TEXT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "board_row" VALUES('row_qx7ts7hxagxcs6c2_0',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','board_3dzurtc5na7uurik');
INSERT INTO "board_row" VALUES('row_qx7ts7hxagxcs6c2_1',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','board_3dzurtc5na7uurik');
INSERT INTO "board_row" VALUES('row_w36svfmpoqpffwah_0',0,'142ca1b3e948698e9b06fac64462edae',NULL,NULL,'"go"','board_w2thnt2pyccq5rdl');
CREATE TABLE "board_scorer" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE,
    "scorer_id" VARCHAR(64) NOT NULL REFERENCES "scorer" ("id") ON DELETE CASCADE
);
INSERT INTO "board_scorer" VALUES('link_wmpzop5gcidtltoa',0,'board_3dzurtc5na7uurik','scorer_23qgjky7r7ppsnsp');
INSERT INTO "board_scorer" VALUES('link_lerevhu62atdmbnq',1,'board_3dzurtc5na7uurik','scorer_v6fwmygvahaub5fo');
INSERT INTO "board_scorer" VALUES('link_qzpafcpbvvs5lg2v',2,'board_3dzurtc5na7uurik','scorer_6cyxsv6kjm2ralvc');
INSERT INTO "board_scorer" VALUES('link_zgohozsm5ai4puel',3,'board_3dzurtc5na7uurik','scorer_vw3dj5avnx76tytx');
CREATE TABLE "cell" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "ordinal" INT NOT NULL,
    "column_position" INT NOT NULL,
    "row_position" INT NOT NULL,
    "repeat" INT NOT NULL,
    "status" VARCHAR(64) NOT NULL DEFAULT 'QUEUED',
    "seq" BIGINT NOT NULL DEFAULT 0,
    "turn" INT NOT NULL,
    "lane" VARCHAR(64) NOT NULL,
    "phase" INT NOT NULL,
    "source" VARCHAR(64) NOT NULL,
    "lease_id" VARCHAR(64),
    "held_tokens" BIGINT NOT NULL DEFAULT 0,
    "held_nanos" BIGINT NOT NULL DEFAULT 0,
    "shown_on" VARCHAR(64),
    "board_column_id" VARCHAR(64),
    "board_row_id" VARCHAR(64),
    "prior_id" VARCHAR(64),
    "request_digest" VARCHAR(64),
    "output_digest" VARCHAR(64),
    "model" TEXT,
    "finish_reason" VARCHAR(64),
    "input_tokens" BIGINT,
    "output_tokens" BIGINT,
    "cached_tokens" BIGINT,
    "reasoning_tokens" BIGINT,
    "usage_estimated" INT,
    "cost_nanos" BIGINT,
    "latency_ms" INT,
    "first_token_ms" INT,
    "answered_at" REAL,
    "error_code" VARCHAR(64),
    "error_message" TEXT,
    "scores" TEXT,
    "tool_calls" TEXT,
    "output" TEXT,
    "reasoning" TEXT,
    "trials" TEXT,
    "run_id" VARCHAR(64) NOT NULL REFERENCES "run" ("id") ON DELETE CASCADE
);
INSERT INTO "cell" VALUES('cell_zmgjg2um5erv6uxu_00000000',0,0,0,0,'DONE',2,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'f66e90ce03990f35932f6cd8ea513fa2','50f738f03706513d1d7c2bd99df1e2a3','small','STOP',206,11,0,0,0,250800,8,5,1.798270932446035862e+09,NULL,NULL,NULL,NULL,'{"cases":[{"name":"new 0","sample_input":"cell_zmgjg2um5erv6uxu_00000000 bodymarker7q","input_type":"FACTS","expected_verdict":"DENY"}]}',NULL,NULL,'run_zmgjg2um5erv6uxu');
INSERT INTO "cell" VALUES('cell_4ay7fde45yljekks_00000000',0,0,0,0,'DONE',4,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'c1f7b45f8c5627c462e1a1dbe17cac03','e80e5e41ed546554f8f85c6a9c39f939','small','STOP',239,19,0,0,0,304700,12,10,1.79827093261446547501e+09,NULL,NULL,'[{"scorer_id":"scorer_rule_verdict","scorer_name":"expected verdict","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]"}]',NULL,'{"verdict":"DENY","confidence":0.9,"reasoning":"bodymarker7q Bearer [redacted]","issue_description":"bodymarker7q","fix_suggestion":"bodymarker7q","locations":[{"file_path":"bodymarker7q","start_line":1,"end_line":1}]}',NULL,NULL,'run_4ay7fde45yljekks');
INSERT INTO "cell" VALUES('cell_4ay7fde45yljekks_00000001',1,0,1,0,'FAILED',6,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.798270932624358654e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_4ay7fde45yljekks');
INSERT INTO "cell" VALUES('cell_4ay7fde45yljekks_00000002',2,0,2,0,'DONE',5,2,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'63d93a0d0cb9e3240973cea976c7a12e','f85fd7e513050f0f9283b313feefbb4d','small','STOP',192,19,0,0,0,253000,13,13,1.798270932624358654e+09,NULL,NULL,'[{"scorer_id":"scorer_rule_verdict","scorer_name":"expected verdict","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]"}]',NULL,'{"verdict":"DENY","confidence":0.9,"reasoning":"bodymarker7q Bearer [redacted]","issue_description":"bodymarker7q","fix_suggestion":"bodymarker7q","locations":[]}',NULL,NULL,'run_4ay7fde45yljekks');
INSERT INTO "cell" VALUES('cell_4xwtx6gjdyigq4xn_00000000',0,0,0,0,'DONE',13,0,'',5,'CALL',NULL,0,0,'board_3dzurtc5na7uurik','col_2zyjtlgtvsmc3dtf','row_qx7ts7hxagxcs6c2_0',NULL,'e43edd8284b48fcaea636010debe6fda','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,16,10,1.79827093300210714334e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":107,"output_tokens":6,"usage_estimated":false,"cost_nanos":130900,"latency_ms":6,"digest":"8b9c3e2840506208c2d616dc012b5b00"},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":194,"output_tokens":19,"usage_estimated":false,"cost_nanos":255200,"latency_ms":7,"digest":"c74bc55060f91f9651649b08134616ec"},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":3,"digest":"f6ca9146434e915f6d30a7b61bce85d8"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_4xwtx6gjdyigq4xn');
INSERT INTO "cell" VALUES('cell_4xwtx6gjdyigq4xn_00000001',1,1,0,0,'DONE',11,0,'',5,'ROW',NULL,0,0,'board_3dzurtc5na7uurik','col_6wrlc3vjqkax67re','row_qx7ts7hxagxcs6c2_0',NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79827093295253705976e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":105,"output_tokens":6,"usage_estimated":false,"cost_nanos":128700,"latency_ms":7,"digest":"ab3c24af41426dba3fff025cfac3f34b"},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":9,"digest":"bb49ec79300d539b4c09a5383580d575"},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":7,"digest":"bf7503aa2173f9512c4fa2a297407586"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_4xwtx6gjdyigq4xn');
INSERT INTO "cell" VALUES('cell_4xwtx6gjdyigq4xn_00000002',2,2,0,0,'DONE',14,0,'',5,'CALL',NULL,0,0,'board_3dzurtc5na7uurik','col_i4llqjhltdq3jtlz','row_qx7ts7hxagxcs6c2_0',NULL,NULL,'a5c6f0baac96c59843a4e77a4d5dd990',NULL,'STOP',NULL,NULL,NULL,NULL,NULL,3300000,9,9,1.79827093300210714334e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it."},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":318,"output_tokens":18,"usage_estimated":false,"cost_nanos":389400,"latency_ms":17,"digest":"1b39a01673963d1829605c3c1c49e6d7"},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":579,"output_tokens":57,"usage_estimated":false,"cost_nanos":762300,"latency_ms":11,"digest":"e1728c09b4aba026a9a807354af626a8"},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":11,"digest":"98371461b2fd586dbccc11a595493d6f"}]',NULL,'answer bodymarker7q [redacted]',NULL,'[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":10,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":14,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":9,"cost_nanos":1100000,"error_code":null,"error_message":null}]','run_4xwtx6gjdyigq4xn');
INSERT INTO "cell" VALUES('cell_4xwtx6gjdyigq4xn_00000003',3,0,1,0,'FAILED',8,1,'',5,'CALL',NULL,0,0,'board_3dzurtc5na7uurik','col_2zyjtlgtvsmc3dtf','row_qx7ts7hxagxcs6c2_1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79827093300210714334e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_4xwtx6gjdyigq4xn');
INSERT INTO "cell" VALUES('cell_4xwtx6gjdyigq4xn_00000004',4,1,1,0,'DONE',12,1,'',5,'ROW',NULL,0,0,'board_3dzurtc5na7uurik','col_6wrlc3vjqkax67re','row_qx7ts7hxagxcs6c2_1',NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79827093295253705976e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]","digest":"962a6d364d7503b1ebfae71d50247339"},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":11,"digest":"bb49ec79300d539b4c09a5383580d575"},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]","digest":"385e8af0109b8269ba090e0eae292ae3"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_4xwtx6gjdyigq4xn');
INSERT INTO "cell" VALUES('cell_4xwtx6gjdyigq4xn_00000005',5,2,1,0,'FAILED',10,1,'',5,'CALL',NULL,0,0,'board_3dzurtc5na7uurik','col_i4llqjhltdq3jtlz','row_qx7ts7hxagxcs6c2_1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79827093300210714334e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q [redacted]',NULL,NULL,NULL,NULL,'[{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"}]','run_4xwtx6gjdyigq4xn');
INSERT INTO "cell" VALUES('cell_tamzl635l73cend3_00000000',0,0,0,0,'DONE',1,0,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,'e43edd8284b48fcaea636010debe6fda','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,16,10,1.79827093300210714334e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":107,"output_tokens":6,"usage_estimated":false,"cost_nanos":130900,"latency_ms":6,"digest":"8b9c3e2840506208c2d616dc012b5b00"},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":194,"output_tokens":19,"usage_estimated":false,"cost_nanos":255200,"latency_ms":7,"digest":"c74bc55060f91f9651649b08134616ec"},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":3,"digest":"f6ca9146434e915f6d30a7b61bce85d8"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_tamzl635l73cend3');
INSERT INTO "cell" VALUES('cell_tamzl635l73cend3_00000003',3,0,1,0,'FAILED',4,1,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79827093300210714334e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_tamzl635l73cend3');
INSERT INTO "cell" VALUES('cell_tamzl635l73cend3_00000001',1,1,0,0,'DONE',2,0,'',5,'ROW',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79827093295253705976e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":105,"output_tokens":6,"usage_estimated":false,"cost_nanos":128700,"latency_ms":7,"digest":"ab3c24af41426dba3fff025cfac3f34b"},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":9,"digest":"bb49ec79300d539b4c09a5383580d575"},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":7,"digest":"bf7503aa2173f9512c4fa2a297407586"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_tamzl635l73cend3');
INSERT INTO "cell" VALUES('cell_tamzl635l73cend3_00000004',4,1,1,0,'DONE',5,1,'',5,'ROW',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79827093295253705976e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]","digest":"962a6d364d7503b1ebfae71d50247339"},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":11,"digest":"bb49ec79300d539b4c09a5383580d575"},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]","digest":"385e8af0109b8269ba090e0eae292ae3"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_tamzl635l73cend3');
INSERT INTO "cell" VALUES('cell_tamzl635l73cend3_00000002',2,2,0,0,'DONE',3,0,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'a5c6f0baac96c59843a4e77a4d5dd990',NULL,'STOP',NULL,NULL,NULL,NULL,NULL,3300000,9,9,1.79827093300210714334e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it."},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":318,"output_tokens":18,"usage_estimated":false,"cost_nanos":389400,"latency_ms":17,"digest":"1b39a01673963d1829605c3c1c49e6d7"},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":579,"output_tokens":57,"usage_estimated":false,"cost_nanos":762300,"latency_ms":11,"digest":"e1728c09b4aba026a9a807354af626a8"},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":11,"digest":"98371461b2fd586dbccc11a595493d6f"}]',NULL,'answer bodymarker7q [redacted]',NULL,'[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":10,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":14,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":9,"cost_nanos":1100000,"error_code":null,"error_message":null}]','run_tamzl635l73cend3');
INSERT INTO "cell" VALUES('cell_tamzl635l73cend3_00000005',5,2,1,0,'FAILED',6,1,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79827093300210714334e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q [redacted]',NULL,NULL,NULL,NULL,'[{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"}]','run_tamzl635l73cend3');
INSERT INTO "cell" VALUES('cell_abdhrklcaul4jzfb_00000000',0,0,0,0,'DONE',9,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'827592291ed9a46605a63574721d7035','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,7,7,1.79827093343838381768e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":4,"digest":"544ad2740b239a0b54621cb5a95cfce5"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_abdhrklcaul4jzfb');
INSERT INTO "cell" VALUES('cell_abdhrklcaul4jzfb_00000001',1,1,0,0,'DONE',10,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'c3c6a6e37f23817f25febc794e7fe495','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',5,8,0,3,0,23100,7,7,1.79827093343838381768e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":4,"digest":"544ad2740b239a0b54621cb5a95cfce5"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_abdhrklcaul4jzfb');
INSERT INTO "cell" VALUES('cell_abdhrklcaul4jzfb_00000002',2,0,1,0,'DONE',11,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'7fc4b8c9d0ee5f3f8c696b973f89542a','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,10,8,1.7982709334540224075e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":5,"digest":"f3bf3d5c936cb0ddfe166a958d6f1b3a"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_abdhrklcaul4jzfb');
INSERT INTO "cell" VALUES('cell_abdhrklcaul4jzfb_00000003',3,1,1,0,'DONE',12,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'710890feb00a19e9ca36e8c0e4d9383f','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',5,8,0,3,0,23100,18,13,1.7982709334540224075e+09,NULL,NULL,'[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":5,"digest":"f3bf3d5c936cb0ddfe166a958d6f1b3a"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_abdhrklcaul4jzfb');
CREATE TABLE "credit_hold" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "held_nanos" BIGINT NOT NULL
);
CREATE TABLE "custom_role" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "permissions" TEXT NOT NULL
);
INSERT INTO "custom_role" VALUES('role_cbl2kyxuuyuknc6s','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.225573+00:00','auditor','["playground.get"]');
CREATE TABLE "dataset" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "row_count" INT NOT NULL,
    "name" TEXT NOT NULL,
    "version_count" INT NOT NULL,
    "updated_at" TIMESTAMP NOT NULL
);
INSERT INTO "dataset" VALUES('dataset_ypqtcsm2bj4vq3u3','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.258464+00:00',2,'Tickets',1,'2026-12-26 07:42:13.292674+00:00');
CREATE TABLE "dataset_row" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "expected_output" TEXT,
    "metadata" TEXT,
    "input" TEXT NOT NULL,
    "holder_id" VARCHAR(64) NOT NULL,
    "split" TEXT,
    "source" VARCHAR(64) NOT NULL,
    "cell_id" VARCHAR(64)
);
INSERT INTO "dataset_row" VALUES('drow_aqaizujl6awc7ole_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dataset_ypqtcsm2bj4vq3u3','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_vcausydnztfyzf7x_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dataset_ypqtcsm2bj4vq3u3',NULL,'playground','cell_4xwtx6gjdyigq4xn_00000000');
INSERT INTO "dataset_row" VALUES('drow_b3x35d6ucdxnaax5_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dver_vxsncpx7o6hhzl4f','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_b3x35d6ucdxnaax5_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dver_vxsncpx7o6hhzl4f',NULL,'playground','cell_4xwtx6gjdyigq4xn_00000000');
INSERT INTO "dataset_row" VALUES('drow_5yorif2emyytt3y3_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','suitever_43dkbmm4xbfwxezn','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_5yorif2emyytt3y3_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','suitever_43dkbmm4xbfwxezn',NULL,'playground','cell_4xwtx6gjdyigq4xn_00000000');
CREATE TABLE "dataset_version" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "row_count" INT NOT NULL,
    "number" INT NOT NULL,
    "split" TEXT,
    "note" TEXT,
    "dataset_id" VARCHAR(64) NOT NULL REFERENCES "dataset" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_dataset_ver_dataset_2d6775" UNIQUE ("dataset_id", "number")
);
INSERT INTO "dataset_version" VALUES('dver_vxsncpx7o6hhzl4f','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.302123+00:00',2,1,NULL,NULL,'dataset_ypqtcsm2bj4vq3u3');
CREATE TABLE "endpoint" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "purpose" VARCHAR(64) NOT NULL,
    "url" TEXT NOT NULL,
    "sealed_headers" TEXT,
    "concurrency" INT NOT NULL,
    "call_price_nanos" BIGINT,
    "body" TEXT,
    "reply_path" TEXT,
    "conditions" TEXT
);
INSERT INTO "endpoint" VALUES('endp_nzv5e53kqe7ymct5','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.317115+00:00','app','TARGET','https://provider.invalid/endpoint','gAAAAABrL2_UgH7YLZ3ZsIh4os3z64J0GgLGKokyjrfrinapoziX84wF0brPpVLe8C_zC9yRVG6J_gM8BfaSZEGLQfDMfqIEp7KwZxoVFvUSJ88Ef-dvKYlswjM1RJPuqUcGnyaqsv67rLICQx9WfCLwvZxFcjFGzg==',4,1000000,'{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"}','reply','[{"name":"calm","values":{"tone":"bodymarker7q"}}]');
INSERT INTO "endpoint" VALUES('endp_zte7pos4zxdfvwjt','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.329585+00:00','grader','SCORER','https://provider.invalid/endpoint/score','gAAAAABrL2_UOr52utbVI2K-wb7-2UBo_N2Lj24ToTGWd2NKRSgBU5IzU1Wh8rAFnY74Jh4v7TY--_0yIrdqLy2L98S4dc2YCLNXWaNVkmLSzMDx3Rfz3jXyhDidh3hqUOUZ-ub1v2-bUGRShFveym4dyPdR1vL80A==',4,NULL,NULL,NULL,NULL);
CREATE TABLE "experiment" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "position" INT NOT NULL,
    "name" TEXT NOT NULL,
    "baseline_id" VARCHAR(64),
    "board_id" VARCHAR(64),
    "suite_id" VARCHAR(64),
    "suite_version_id" VARCHAR(64),
    "origin" TEXT NOT NULL,
    "results_digest" VARCHAR(64),
    "baseline_digest" VARCHAR(64),
    "output_assurance" VARCHAR(64) NOT NULL,
    "scorers" TEXT NOT NULL,
    "run_id" VARCHAR(64) NOT NULL REFERENCES "run" ("id") ON DELETE CASCADE
);
INSERT INTO "experiment" VALUES('exp_zhof64zz3up5wjc6','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.168782+00:00',2,'Triage: Target 1','exp_ilnchgll6ebbwvzc','board_3dzurtc5na7uurik',NULL,NULL,'Triage','1d9e9505b53e39e1ac0ec6d0a8bc9a1e','f9d0ea015ed72f9d214aadbc2d368a81','independently_observed','[{"id":"scorer_23qgjky7r7ppsnsp","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_v6fwmygvahaub5fo","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_3disnvhdbo65q2br","model":"small"},{"id":"scorer_6cyxsv6kjm2ralvc","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_kyhwjpbfmlznarmn","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_3disnvhdbo65q2br","model":"small"},{"id":"scorer_vw3dj5avnx76tytx","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_zte7pos4zxdfvwjt","model":""}]','run_tamzl635l73cend3');
INSERT INTO "experiment" VALUES('exp_jg56vbqyfhitdx4k','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.169132+00:00',1,'Triage: Recorded 1','exp_ilnchgll6ebbwvzc','board_3dzurtc5na7uurik',NULL,NULL,'Triage','386a02fcbae39ba6ddef8c842ea4b0cc','f9d0ea015ed72f9d214aadbc2d368a81','self_reported','[{"id":"scorer_23qgjky7r7ppsnsp","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_v6fwmygvahaub5fo","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_3disnvhdbo65q2br","model":"small"},{"id":"scorer_6cyxsv6kjm2ralvc","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_kyhwjpbfmlznarmn","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_3disnvhdbo65q2br","model":"small"},{"id":"scorer_vw3dj5avnx76tytx","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_zte7pos4zxdfvwjt","model":""}]','run_tamzl635l73cend3');
INSERT INTO "experiment" VALUES('exp_ilnchgll6ebbwvzc','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.169375+00:00',0,'Triage: Prompt 1',NULL,'board_3dzurtc5na7uurik',NULL,NULL,'Triage','f9d0ea015ed72f9d214aadbc2d368a81',NULL,'independently_observed','[{"id":"scorer_23qgjky7r7ppsnsp","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_v6fwmygvahaub5fo","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_3disnvhdbo65q2br","model":"small"},{"id":"scorer_6cyxsv6kjm2ralvc","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_kyhwjpbfmlznarmn","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_3disnvhdbo65q2br","model":"small"},{"id":"scorer_vw3dj5avnx76tytx","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_zte7pos4zxdfvwjt","model":""}]','run_tamzl635l73cend3');
INSERT INTO "experiment" VALUES('exp_cmhxq42fzji2mzdd','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.373434+00:00',1,'Release v1: Variant 2','exp_qhm2wuhgrlbdyzjd',NULL,'suite_b5ilnsugpvyufd6q','suitever_43dkbmm4xbfwxezn','Release v1',NULL,NULL,'independently_observed','[{"id":"scorer_23qgjky7r7ppsnsp","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_v6fwmygvahaub5fo","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_3disnvhdbo65q2br","model":"small"}]','run_abdhrklcaul4jzfb');
INSERT INTO "experiment" VALUES('exp_qhm2wuhgrlbdyzjd','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.373644+00:00',0,'Release v1: Variant 1',NULL,NULL,'suite_b5ilnsugpvyufd6q','suitever_43dkbmm4xbfwxezn','Release v1',NULL,NULL,'independently_observed','[{"id":"scorer_23qgjky7r7ppsnsp","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_v6fwmygvahaub5fo","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_3disnvhdbo65q2br","model":"small"}]','run_abdhrklcaul4jzfb');
CREATE TABLE "lease" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "run_id" VARCHAR(64),
    "expires_at" REAL NOT NULL,
    "served_at" REAL NOT NULL,
    "claims" TEXT NOT NULL,
    "held_nanos" BIGINT NOT NULL
);
CREATE TABLE "ledger_entry" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "day" VARCHAR(64) NOT NULL,
    "board_id" VARCHAR(64),
    "run_id" VARCHAR(64),
    "lane" VARCHAR(64) NOT NULL,
    "model" TEXT,
    "purpose" VARCHAR(64) NOT NULL,
    "input_tokens" BIGINT NOT NULL,
    "output_tokens" BIGINT NOT NULL,
    "estimated" INT NOT NULL,
    "list_nanos" BIGINT,
    "billed_nanos" BIGINT
);
INSERT INTO "ledger_entry" VALUES('cell_zmgjg2um5erv6uxu_00000000','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_zmgjg2um5erv6uxu','prov_3disnvhdbo65q2br','small','MODEL',206,11,0,228000,250800);
INSERT INTO "ledger_entry" VALUES('cell_4ay7fde45yljekks_00000000','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_4ay7fde45yljekks','prov_3disnvhdbo65q2br','small','MODEL',239,19,0,277000,304700);
INSERT INTO "ledger_entry" VALUES('cell_4ay7fde45yljekks_00000002','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_4ay7fde45yljekks','prov_3disnvhdbo65q2br','small','MODEL',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000000','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','endp_nzv5e53kqe7ymct5',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_2','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','endp_nzv5e53kqe7ymct5',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_3','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','endp_nzv5e53kqe7ymct5',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000001_judge','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',105,6,0,117000,128700);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000001_judge_2','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000001_judge_3','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','endp_zte7pos4zxdfvwjt',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000004_judge_3','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000000_judge','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',107,6,0,119000,130900);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000000_judge_2','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',194,19,0,232000,255200);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000000_judge_3','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','endp_zte7pos4zxdfvwjt',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_judge','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_judge_2','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_judge_3','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_judge_4','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_judge_5','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_judge_6','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','prov_3disnvhdbo65q2br','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_judge_7','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','endp_zte7pos4zxdfvwjt',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_judge_8','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','endp_zte7pos4zxdfvwjt',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_4xwtx6gjdyigq4xn_00000002_judge_9','org_bxzrowubbx3o6ll2','2026-12-26','board_3dzurtc5na7uurik','run_4xwtx6gjdyigq4xn','endp_zte7pos4zxdfvwjt',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_abdhrklcaul4jzfb_00000000','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_abdhrklcaul4jzfb','prov_3disnvhdbo65q2br','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_abdhrklcaul4jzfb_00000001','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_abdhrklcaul4jzfb','prov_3disnvhdbo65q2br','small','MODEL',5,8,0,21000,23100);
INSERT INTO "ledger_entry" VALUES('cell_abdhrklcaul4jzfb_00000002','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_abdhrklcaul4jzfb','prov_3disnvhdbo65q2br','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_abdhrklcaul4jzfb_00000003','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_abdhrklcaul4jzfb','prov_3disnvhdbo65q2br','small','MODEL',5,8,0,21000,23100);
INSERT INTO "ledger_entry" VALUES('cell_abdhrklcaul4jzfb_00000000_judge','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_abdhrklcaul4jzfb','prov_3disnvhdbo65q2br','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_abdhrklcaul4jzfb_00000001_judge','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_abdhrklcaul4jzfb','prov_3disnvhdbo65q2br','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_abdhrklcaul4jzfb_00000002_judge','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_abdhrklcaul4jzfb','prov_3disnvhdbo65q2br','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_abdhrklcaul4jzfb_00000003_judge','org_bxzrowubbx3o6ll2','2026-12-26',NULL,'run_abdhrklcaul4jzfb','prov_3disnvhdbo65q2br','small','JUDGE',110,6,0,122000,134200);
CREATE TABLE "organization" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "name" TEXT NOT NULL,
    "markup_basis_points" INT NOT NULL,
    "credit_nanos" BIGINT,
    "default_provider_id" VARCHAR(64),
    "allow_private_addresses" INT NOT NULL,
    "capture_policy" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL
);
INSERT INTO "organization" VALUES('org_bxzrowubbx3o6ll2','default',1000,99993046900,'prov_3disnvhdbo65q2br',1,'FULL','2026-12-26 07:42:11.370736+00:00');
CREATE TABLE "provider" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "kind" VARCHAR(64) NOT NULL,
    "origin" VARCHAR(64) NOT NULL,
    "file_path" TEXT,
    "base_url" TEXT,
    "sealed_key" TEXT,
    "default_model" TEXT,
    "concurrency" INT NOT NULL,
    "prices" TEXT,
    "enabled_models" TEXT,
    "roles" TEXT,
    "known_models" TEXT
);
INSERT INTO "provider" VALUES('prov_3disnvhdbo65q2br','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.238500+00:00','lab','openai','STORED',NULL,'https://provider.invalid/v1','gAAAAABrL2_UrCXhRea4k6Dq0UnLyq7LqhGkG5yhspmfMXZtLgHgcJkaI23US10frMKvWVUU-Riqa8itr6o309UQkJcpcq3HROOqGUF1Vxpsz947mUnWSsg=','small',8,'{"small":{"input":1,"output":2}}',NULL,NULL,'["large","small"]');
INSERT INTO "provider" VALUES('prov_5aqr3wljafcxp2jc','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.303949+00:00','spare','openai','STORED',NULL,'https://provider.invalid/v1','gAAAAABrL2_U0BGGGRofPIFxAlqDBCMue_XFTapzGSQHacXwjqVlTZ1Ngt2Q5uijNXhItp_xgxNF2acAZM1itdUhPU7sdjyt0Q==',NULL,8,NULL,NULL,'["editor"]',NULL);
CREATE TABLE "recorded_trace" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "number" BIGINT NOT NULL,
    "name" TEXT,
    "provider" TEXT,
    "model" TEXT NOT NULL,
    "captured" INT NOT NULL,
    "input_tokens" BIGINT,
    "output_tokens" BIGINT,
    "cost_nanos" BIGINT,
    "latency_ms" INT,
    "finish_reason" VARCHAR(64),
    "failed" INT NOT NULL
);
INSERT INTO "recorded_trace" VALUES('trace_v5xf47k6fnb2iobp','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.567070+00:00',1,NULL,NULL,'small',1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "recorded_trace" VALUES('trace_33kuoqz2a6bmowc6','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.581327+00:00',2,NULL,NULL,'small',0,NULL,NULL,NULL,NULL,NULL,1);
CREATE TABLE "rule" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "statement" TEXT NOT NULL,
    "modality" VARCHAR(64) NOT NULL,
    "severity" VARCHAR(64) NOT NULL,
    "provider_id" VARCHAR(64),
    "model" TEXT,
    "file_path" TEXT
);
INSERT INTO "rule" VALUES('rule_kyhwjpbfmlznarmn','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.350188+00:00','Overtime','Overtime must not exceed 45 hours.','MUST','MEDIUM',NULL,NULL,NULL);
INSERT INTO "rule" VALUES('rule_ubddf5e57a6voat2','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.702488+00:00','Spare','Overtime must not exceed 45 hours.','MUST','MEDIUM',NULL,NULL,NULL);
CREATE TABLE "rule_run" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "rule_id" VARCHAR(64) NOT NULL REFERENCES "rule" ("id") ON DELETE CASCADE,
    "run_id" VARCHAR(64) NOT NULL REFERENCES "run" ("id") ON DELETE CASCADE
);
INSERT INTO "rule_run" VALUES('link_jpugtqmfhvgwh72r','rule_kyhwjpbfmlznarmn','run_zmgjg2um5erv6uxu');
INSERT INTO "rule_run" VALUES('link_y4tfd4nrqf4gjpdl','rule_kyhwjpbfmlznarmn','run_4ay7fde45yljekks');
CREATE TABLE "rule_test_case" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "position" INT NOT NULL,
    "name" TEXT NOT NULL,
    "input_type" VARCHAR(64) NOT NULL,
    "expected_verdict" VARCHAR(64) NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "origin" VARCHAR(64) NOT NULL,
    "source_id" VARCHAR(64),
    "reviewed" INT NOT NULL,
    "in_file" INT NOT NULL,
    "last_result" VARCHAR(64),
    "last_basis" VARCHAR(64),
    "last_run_at" TIMESTAMP,
    "last_error_code" VARCHAR(64),
    "last_words" TEXT,
    "sample_input" TEXT NOT NULL,
    "rule_id" VARCHAR(64) NOT NULL REFERENCES "rule" ("id") ON DELETE CASCADE
);
INSERT INTO "rule_test_case" VALUES('case_zwyiqkzbnk3slrvh','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.364349+00:00',1,'long','CODE','DENY','c8238505304ca624cb54b3e413fc546b','WRITTEN',NULL,1,0,'DENY','a623526f59e9c33dfd191b86acec40e1','2026-12-26 07:42:12.555052+00:00',NULL,'bodymarker7q Bearer [redacted]','bodymarker7q','rule_kyhwjpbfmlznarmn');
INSERT INTO "rule_test_case" VALUES('case_blyec2ujiulf5nnn','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.377895+00:00',2,'broken','CODE','DENY','65604ccce52ffbf63b96f9d74ce81d4d','WRITTEN',NULL,1,0,NULL,'d390583e89bfa1720abccaead038ded6','2026-12-26 07:42:12.555052+00:00','BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]','doomed bodymarker7q','rule_kyhwjpbfmlznarmn');
INSERT INTO "rule_test_case" VALUES('case_3c7rgpaxu6o2ulwb','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.452132+00:00',3,'new 0','FACTS','DENY','83105d5c35588dd6e7fae86bd65375c7','GENERATED','run_zmgjg2um5erv6uxu',0,0,'DENY','992794bcbb8157d5fbb3d592d3ee6844','2026-12-26 07:42:12.555052+00:00',NULL,'bodymarker7q Bearer [redacted]','cell_zmgjg2um5erv6uxu_00000000 bodymarker7q','rule_kyhwjpbfmlznarmn');
CREATE TABLE "run" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "kind" VARCHAR(64) NOT NULL,
    "status" VARCHAR(64) NOT NULL,
    "ending" VARCHAR(64),
    "stop_reason" VARCHAR(64),
    "error" TEXT,
    "by_command" INT NOT NULL,
    "kept" INT NOT NULL,
    "idempotency_digest" VARCHAR(64),
    "target_id" VARCHAR(64),
    "waiting_for_id" VARCHAR(64),
    "seq" BIGINT NOT NULL,
    "ended_at" TIMESTAMP,
    "column_count" INT NOT NULL,
    "row_count" INT NOT NULL,
    "repeats" INT NOT NULL,
    "baseline" INT NOT NULL,
    "seed" BIGINT NOT NULL,
    "stop_when_decided" INT NOT NULL,
    "anytime" INT NOT NULL,
    "margin" REAL NOT NULL,
    "alpha" REAL NOT NULL,
    "rerun" INT NOT NULL,
    "judged" INT NOT NULL,
    "scorers" TEXT NOT NULL,
    "total" INT NOT NULL,
    "done" INT NOT NULL,
    "failed" INT NOT NULL,
    "skipped" INT NOT NULL,
    "cancelled" INT NOT NULL,
    "unsettled" INT NOT NULL,
    "funded_turn" INT NOT NULL,
    "budget_tokens" BIGINT,
    "budget_nanos" BIGINT,
    "spent_nanos" BIGINT NOT NULL,
    "priced_calls" INT NOT NULL,
    "unpriced_calls" INT NOT NULL,
    "board_id" VARCHAR(64) REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "run" VALUES('run_zmgjg2um5erv6uxu','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.394736+00:00','CASE_GENERATION','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,2,'2026-12-26 07:42:12.446710+00:00',1,1,1,0,2029509402,0,0,0.0,0.05,0,0,'[]',1,1,0,0,0,0,1,NULL,NULL,250800,1,0,NULL);
INSERT INTO "run" VALUES('run_4ay7fde45yljekks','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.555052+00:00','RULE_TESTS','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,6,'2026-12-26 07:42:12.624927+00:00',1,3,1,0,1356539764,0,0,0.0,0.05,0,0,'[{"id":"scorer_rule_verdict","name":"expected verdict","version":1,"kind":"rule_verdict","config":{},"lane":null,"model":""}]',3,2,1,0,0,0,3,NULL,NULL,557700,2,0,NULL);
INSERT INTO "run" VALUES('run_4xwtx6gjdyigq4xn','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.853665+00:00','BOARD','COMPLETED',NULL,NULL,NULL,0,0,NULL,'endp_nzv5e53kqe7ymct5',NULL,14,'2026-12-26 07:42:13.072375+00:00',3,2,1,0,182609948,0,0,0.0,0.05,0,1,'[{"id":"scorer_23qgjky7r7ppsnsp","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_v6fwmygvahaub5fo","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_3disnvhdbo65q2br","model":"small"},{"id":"scorer_6cyxsv6kjm2ralvc","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_kyhwjpbfmlznarmn","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_3disnvhdbo65q2br","model":"small"},{"id":"scorer_vw3dj5avnx76tytx","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_zte7pos4zxdfvwjt","model":""}]',6,4,2,0,0,0,2,NULL,5000000000,5502200,15,5,'board_3dzurtc5na7uurik');
INSERT INTO "run" VALUES('run_tamzl635l73cend3','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.165926+00:00','EXPERIMENT','COMPLETED',NULL,NULL,NULL,0,1,NULL,NULL,NULL,6,'2026-12-26 07:42:13.160624+00:00',3,2,1,0,182609948,0,0,0.0,0.05,0,0,'[{"id":"scorer_23qgjky7r7ppsnsp","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_v6fwmygvahaub5fo","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_3disnvhdbo65q2br","model":"small"},{"id":"scorer_6cyxsv6kjm2ralvc","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_kyhwjpbfmlznarmn","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_3disnvhdbo65q2br","model":"small"},{"id":"scorer_vw3dj5avnx76tytx","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_zte7pos4zxdfvwjt","model":""}]',6,4,2,0,0,0,0,NULL,NULL,0,0,0,NULL);
INSERT INTO "run" VALUES('run_abdhrklcaul4jzfb','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.371009+00:00','EXPERIMENT','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,12,'2026-12-26 07:42:13.484964+00:00',2,2,1,0,1145645504,0,0,0.0,0.05,0,1,'[{"id":"scorer_23qgjky7r7ppsnsp","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_v6fwmygvahaub5fo","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_3disnvhdbo65q2br","model":"small"}]',4,4,0,0,0,0,2,1000000,NULL,642400,8,0,NULL);
CREATE TABLE "run_column" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "source_id" VARCHAR(64),
    "letter" VARCHAR(64) NOT NULL,
    "name" TEXT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "stop_reason" VARCHAR(64),
    "refusals" INT NOT NULL,
    "share_tokens" BIGINT,
    "used_tokens" BIGINT NOT NULL,
    "used_nanos" BIGINT NOT NULL,
    "held_tokens" BIGINT NOT NULL,
    "held_nanos" BIGINT NOT NULL,
    "variant" TEXT NOT NULL,
    "run_id" VARCHAR(64) NOT NULL REFERENCES "run" ("id") ON DELETE CASCADE
);
INSERT INTO "run_column" VALUES('rcol_zmgjg2um5erv6uxu_00000000',0,NULL,'A','lab / small','589859fc75ce25bbb0d08f81f50c2c6f',NULL,0,NULL,217,250800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_3disnvhdbo65q2br","model":"small"},"hidden":[],"target":null,"provider_name":"lab","task":"write_cases"}','run_zmgjg2um5erv6uxu');
INSERT INTO "run_column" VALUES('rcol_4ay7fde45yljekks_00000000',0,NULL,'A','lab / small','589859fc75ce25bbb0d08f81f50c2c6f',NULL,0,NULL,469,557700,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_3disnvhdbo65q2br","model":"small"},"hidden":[],"target":null,"provider_name":"lab","task":"judge_case"}','run_4ay7fde45yljekks');
INSERT INTO "run_column" VALUES('rcol_4xwtx6gjdyigq4xn_00000000',0,'col_2zyjtlgtvsmc3dtf','A','Prompt 1','4befd857e68c48a12718bd82358f4e1c',NULL,0,NULL,345,415800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_3disnvhdbo65q2br","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}},"hidden":["bodymarker7q"],"target":null,"provider_name":"lab","task":null}','run_4xwtx6gjdyigq4xn');
INSERT INTO "run_column" VALUES('rcol_4xwtx6gjdyigq4xn_00000001',1,'col_6wrlc3vjqkax67re','B','Recorded 1','e145ffa902290f136f55604fb9af4df2',NULL,0,NULL,533,634700,0,0,'{"config":{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"},"hidden":["bodymarker7q"],"target":null,"provider_name":null,"task":null}','run_4xwtx6gjdyigq4xn');
INSERT INTO "run_column" VALUES('rcol_4xwtx6gjdyigq4xn_00000002',2,'col_i4llqjhltdq3jtlz','C','Target 1','156e8dc158f9def9afac83210b2118e4',NULL,0,NULL,972,4451700,0,0,'{"config":{"kind":"TARGET","target_id":"endp_nzv5e53kqe7ymct5"},"hidden":["bodymarker7q"],"target":{"body":{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"},"reply_path":"reply","conditions":[{"name":"calm","values":{"tone":"bodymarker7q"}}]},"provider_name":"app","task":null}','run_4xwtx6gjdyigq4xn');
INSERT INTO "run_column" VALUES('rcol_tamzl635l73cend3_00000000',0,'col_2zyjtlgtvsmc3dtf','A','Prompt 1','4befd857e68c48a12718bd82358f4e1c',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_3disnvhdbo65q2br","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}},"hidden":["bodymarker7q"],"target":null,"provider_name":"lab","task":null}','run_tamzl635l73cend3');
INSERT INTO "run_column" VALUES('rcol_tamzl635l73cend3_00000001',1,'col_6wrlc3vjqkax67re','B','Recorded 1','e145ffa902290f136f55604fb9af4df2',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"},"hidden":["bodymarker7q"],"target":null,"provider_name":null,"task":null}','run_tamzl635l73cend3');
INSERT INTO "run_column" VALUES('rcol_tamzl635l73cend3_00000002',2,'col_i4llqjhltdq3jtlz','C','Target 1','156e8dc158f9def9afac83210b2118e4',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"TARGET","target_id":"endp_nzv5e53kqe7ymct5"},"hidden":["bodymarker7q"],"target":{"body":{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"},"reply_path":"reply","conditions":[{"name":"calm","values":{"tone":"bodymarker7q"}}]},"provider_name":"app","task":null}','run_tamzl635l73cend3');
INSERT INTO "run_column" VALUES('rcol_abdhrklcaul4jzfb_00000000',0,NULL,'A','Variant 1','58e49612ddef8dcc20cb8f490593aeba',NULL,0,500000,270,327800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_3disnvhdbo65q2br","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}]},"hidden":[],"target":null,"provider_name":"lab","task":null}','run_abdhrklcaul4jzfb');
INSERT INTO "run_column" VALUES('rcol_abdhrklcaul4jzfb_00000001',1,NULL,'B','Variant 2','835a5b4277ed07f5b708c68648fdb9da',NULL,0,500000,258,314600,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_3disnvhdbo65q2br","model":"small","messages":[{"role":"user","content":"{{question}}"}]},"hidden":[],"target":null,"provider_name":"lab","task":null}','run_abdhrklcaul4jzfb');
CREATE TABLE "run_row" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "expected_output" TEXT,
    "metadata" TEXT,
    "input" TEXT NOT NULL,
    "source_id" VARCHAR(64),
    "source_index" INT NOT NULL,
    "run_id" VARCHAR(64) NOT NULL REFERENCES "run" ("id") ON DELETE CASCADE
);
INSERT INTO "run_row" VALUES('rrow_zmgjg2um5erv6uxu_00000000',0,'aa7d96b64ebe1f391b1a3d05d8919fb3',NULL,NULL,'{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","count":1,"existing":["bodymarker7q","doomed bodymarker7q"]}','rule_kyhwjpbfmlznarmn',0,'run_zmgjg2um5erv6uxu');
INSERT INTO "run_row" VALUES('rrow_4ay7fde45yljekks_00000000',0,'e828727e7c534b26bea37d9a235c3952','"DENY"','{"rule":"Overtime","case":"long","reviewed":true,"own_judge":0,"judges":[0],"basis":"a623526f59e9c33dfd191b86acec40e1"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"CODE","sample_input":"bodymarker7q"}','case_zwyiqkzbnk3slrvh',0,'run_4ay7fde45yljekks');
INSERT INTO "run_row" VALUES('rrow_4ay7fde45yljekks_00000001',1,'f664baa227d487339fa7ef0bff449f5c','"DENY"','{"rule":"Overtime","case":"broken","reviewed":true,"own_judge":0,"judges":[0],"basis":"d390583e89bfa1720abccaead038ded6"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"CODE","sample_input":"doomed bodymarker7q"}','case_blyec2ujiulf5nnn',1,'run_4ay7fde45yljekks');
INSERT INTO "run_row" VALUES('rrow_4ay7fde45yljekks_00000002',2,'52aecf3f58b328cabd9b57f616b85d65','"DENY"','{"rule":"Overtime","case":"new 0","reviewed":false,"own_judge":0,"judges":[0],"basis":"992794bcbb8157d5fbb3d592d3ee6844"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"FACTS","sample_input":"cell_zmgjg2um5erv6uxu_00000000 bodymarker7q"}','case_3c7rgpaxu6o2ulwb',2,'run_4ay7fde45yljekks');
INSERT INTO "run_row" VALUES('rrow_4xwtx6gjdyigq4xn_00000000',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_qx7ts7hxagxcs6c2_0',0,'run_4xwtx6gjdyigq4xn');
INSERT INTO "run_row" VALUES('rrow_4xwtx6gjdyigq4xn_00000001',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_qx7ts7hxagxcs6c2_1',1,'run_4xwtx6gjdyigq4xn');
INSERT INTO "run_row" VALUES('rrow_tamzl635l73cend3_00000000',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_qx7ts7hxagxcs6c2_0',0,'run_tamzl635l73cend3');
INSERT INTO "run_row" VALUES('rrow_tamzl635l73cend3_00000001',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_qx7ts7hxagxcs6c2_1',1,'run_tamzl635l73cend3');
INSERT INTO "run_row" VALUES('rrow_abdhrklcaul4jzfb_00000000',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','drow_5yorif2emyytt3y3_0',0,'run_abdhrklcaul4jzfb');
INSERT INTO "run_row" VALUES('rrow_abdhrklcaul4jzfb_00000001',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','drow_5yorif2emyytt3y3_1',1,'run_abdhrklcaul4jzfb');
CREATE TABLE "scorer" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "kind" VARCHAR(64) NOT NULL,
    "version" INT NOT NULL,
    "config" TEXT NOT NULL,
    "roles" TEXT,
    "file_path" TEXT
);
INSERT INTO "scorer" VALUES('scorer_23qgjky7r7ppsnsp','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.722541+00:00','mentions','contains',2,'{"value":"bodymarker7q"}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_v6fwmygvahaub5fo','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.760578+00:00','kind','judge',1,'{"rubric":"Is it kind? bodymarker7q"}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_6cyxsv6kjm2ralvc','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.775232+00:00','overtime','rule',1,'{"rule":"Overtime","pinned":{"rule_id":"rule_kyhwjpbfmlznarmn","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null}}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_vw3dj5avnx76tytx','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.789737+00:00','remote','remote',1,'{"endpoint":"grader"}',NULL,NULL);
CREATE TABLE "scorer_version" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "version" INT NOT NULL,
    "kind" VARCHAR(64) NOT NULL,
    "config" TEXT NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "scorer_id" VARCHAR(64) NOT NULL REFERENCES "scorer" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_scorer_vers_scorer__85dcd0" UNIQUE ("scorer_id", "version")
);
INSERT INTO "scorer_version" VALUES('sver_hbnu4qdalsduskk6',1,'contains','{"value":"old bodymarker7q"}','2026-12-26 07:42:12.725857+00:00','scorer_23qgjky7r7ppsnsp');
INSERT INTO "scorer_version" VALUES('sver_hqnl2kcbsd2b6op6',2,'contains','{"value":"bodymarker7q"}','2026-12-26 07:42:12.738286+00:00','scorer_23qgjky7r7ppsnsp');
INSERT INTO "scorer_version" VALUES('sver_d5xtw2hsgutpnfpa',1,'judge','{"rubric":"Is it kind? bodymarker7q"}','2026-12-26 07:42:12.760874+00:00','scorer_v6fwmygvahaub5fo');
INSERT INTO "scorer_version" VALUES('sver_dafqz275zg75p7s6',1,'rule','{"rule":"Overtime","pinned":{"rule_id":"rule_kyhwjpbfmlznarmn","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null}}','2026-12-26 07:42:12.775487+00:00','scorer_6cyxsv6kjm2ralvc');
INSERT INTO "scorer_version" VALUES('sver_hyraumhti473yqkr',1,'remote','{"endpoint":"grader"}','2026-12-26 07:42:12.790078+00:00','scorer_vw3dj5avnx76tytx');
CREATE TABLE "snapshot" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "parent_id" VARCHAR(64),
    "column_count" INT NOT NULL,
    "row_count" INT NOT NULL,
    "size_bytes" BIGINT NOT NULL,
    "opened_at" TIMESTAMP NOT NULL
);
INSERT INTO "snapshot" VALUES('snap_wj73tromjv4bhmmz','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.240163+00:00','Triage',NULL,3,2,14851,'2026-12-26 07:42:14.132763+00:00');
INSERT INTO "snapshot" VALUES('snap_m4brutxth65vrrcv','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.557161+00:00','Snapshot','snap_wj73tromjv4bhmmz',1,1,183,'2026-12-26 07:42:14.150004+00:00');
CREATE TABLE "snapshot_content" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "payload" TEXT NOT NULL,
    "snapshot_id" VARCHAR(64) NOT NULL REFERENCES "snapshot" ("id") ON DELETE CASCADE
);
INSERT INTO "snapshot_content" VALUES('snap_wj73tromjv4bhmmz','{"format":"proofboard.snapshot/1","name":"Triage","board":{"id":"board_3dzurtc5na7uurik","column_count":3,"row_count":2},"columns":[{"letter":"A","name":"Prompt 1","kind":"PROMPT","provider_id":"prov_3disnvhdbo65q2br","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}},"extract":null,"output":null,"target_id":null,"provider_name":"lab","target_name":null},{"letter":"B","name":"Recorded 1","kind":"RECORDED","provider_id":null,"model":null,"messages":[],"params":{},"tools":null,"response_format":null,"extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}","target_id":null,"provider_name":null,"target_name":null},{"letter":"C","name":"Target 1","kind":"TARGET","provider_id":null,"model":null,"messages":[],"params":{},"tools":null,"response_format":null,"extract":null,"output":null,"target_id":"endp_nzv5e53kqe7ymct5","provider_name":null,"target_name":"app"}],"rows":[{"index":0,"input":{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"},"expected_output":"answer bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}},{"index":1,"input":{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"},"expected_output":"answer bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}}],"scorers":[{"id":"scorer_23qgjky7r7ppsnsp","name":"mentions","kind":"contains","version":2,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_v6fwmygvahaub5fo","name":"kind","kind":"judge","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_6cyxsv6kjm2ralvc","name":"overtime","kind":"rule","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_vw3dj5avnx76tytx","name":"remote","kind":"remote","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true}],"results":[{"row":0,"column":0,"repeat":0,"status":"DONE","stale":false,"output":"answer bodymarker7q Bearer [redacted]","reasoning":"bodymarker7q Bearer [redacted]","tool_calls":[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}],"trials":null,"model":"small","finish_reason":"TOOL_CALLS","usage":{"input_tokens":11,"output_tokens":8,"estimated":false},"cost":"0.0000297","latency_ms":16,"error":null,"scores":[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0001309","latency_ms":6,"error":null},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0002552","latency_ms":7,"error":null},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":3,"error":null}]},{"row":0,"column":1,"repeat":0,"status":"DONE","stale":false,"output":"recorded bodymarker7q","reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":null,"scores":[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0001287","latency_ms":7,"error":null},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.000253","latency_ms":9,"error":null},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":7,"error":null}]},{"row":0,"column":2,"repeat":0,"status":"DONE","stale":false,"output":"answer bodymarker7q [redacted]","reasoning":null,"tool_calls":[],"trials":[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":10,"error":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":14,"error":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":9,"error":null}],"model":null,"finish_reason":"STOP","usage":null,"cost":"0.0033","latency_ms":9,"error":null,"scores":[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it.","model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","cost":"0.0003894","latency_ms":17,"error":null},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","cost":"0.0007623","latency_ms":11,"error":null},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":11,"error":null}]},{"row":1,"column":0,"repeat":0,"status":"FAILED","stale":false,"output":null,"reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]"},"scores":[]},{"row":1,"column":1,"repeat":0,"status":"DONE","stale":false,"output":"recorded bodymarker7q","reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":null,"scores":[{"scorer_id":"scorer_23qgjky7r7ppsnsp","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_v6fwmygvahaub5fo","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","value":null,"passed":null,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]"}},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.000253","latency_ms":11,"error":null},{"scorer_id":"scorer_vw3dj5avnx76tytx","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","value":null,"passed":null,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}}]},{"row":1,"column":2,"repeat":0,"status":"FAILED","stale":false,"output":null,"reasoning":null,"tool_calls":[],"trials":[{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}},{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}},{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}}],"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"},"scores":[]}],"summaries":[{"column":0,"is_baseline":true,"done":1,"failed":1,"skipped":0,"mean_latency_ms":16,"verdict":null,"usage":{"input_tokens":11,"output_tokens":8,"estimated":false},"cost":"0.0000297","judge_cost":null,"metrics":[{"scorer_id":"scorer_23qgjky7r7ppsnsp","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_v6fwmygvahaub5fo","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","n":1,"unscored":1,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.7934506856227626},{"scorer_id":"scorer_vw3dj5avnx76tytx","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[]},{"column":1,"is_baseline":false,"done":2,"failed":0,"skipped":0,"mean_latency_ms":null,"verdict":"There is no clear winner between A and B: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out.","usage":{"input_tokens":0,"output_tokens":0,"estimated":false},"cost":null,"judge_cost":null,"metrics":[{"scorer_id":"scorer_23qgjky7r7ppsnsp","n":2,"unscored":0,"unstable":0,"failures":0,"mean":1.0,"low":0.34238022750665315,"high":1.0},{"scorer_id":"scorer_v6fwmygvahaub5fo","n":1,"unscored":1,"unstable":0,"failures":1,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","n":2,"unscored":0,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.6576197724933469},{"scorer_id":"scorer_vw3dj5avnx76tytx","n":1,"unscored":1,"unstable":0,"failures":1,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[{"scorer_id":"scorer_23qgjky7r7ppsnsp","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and B: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_v6fwmygvahaub5fo","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and B: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and B: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_vw3dj5avnx76tytx","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and B: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."}]},{"column":2,"is_baseline":false,"done":1,"failed":1,"skipped":0,"mean_latency_ms":9,"verdict":"There is no clear winner between A and C: C is level with A (-83 to +83), at 111 times the cost and 0.56 times the latency; more rows could still show a difference; 1 row was left out.","usage":{"input_tokens":0,"output_tokens":0,"estimated":false},"cost":"0.0033","judge_cost":null,"metrics":[{"scorer_id":"scorer_23qgjky7r7ppsnsp","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_v6fwmygvahaub5fo","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","n":1,"unscored":1,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.7934506856227626},{"scorer_id":"scorer_vw3dj5avnx76tytx","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[{"scorer_id":"scorer_23qgjky7r7ppsnsp","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and C: C is level with A (-83 to +83), at 111 times the cost and 0.56 times the latency; more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_v6fwmygvahaub5fo","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and C: C is level with A (-83 to +83), at 111 times the cost and 0.56 times the latency; more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_6cyxsv6kjm2ralvc","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and C: C is level with A (-83 to +83), at 111 times the cost and 0.56 times the latency; more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_vw3dj5avnx76tytx","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and C: C is level with A (-83 to +83), at 111 times the cost and 0.56 times the latency; more rows could still show a difference; 1 row was left out."}]}]}','snap_wj73tromjv4bhmmz');
INSERT INTO "snapshot_content" VALUES('snap_m4brutxth65vrrcv','{"columns":[{"messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}]}],"rows":[{"input":"bodymarker7q"}],"results":["bodymarker7q"]}','snap_m4brutxth65vrrcv');
CREATE TABLE "snapshot_lineage" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "snapshot_id" VARCHAR(64) NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "snapshot_lineage" VALUES('board_3dzurtc5na7uurik','snap_wj73tromjv4bhmmz','board_3dzurtc5na7uurik');
CREATE TABLE "store_value" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "value" TEXT NOT NULL
);
INSERT INTO "store_value" VALUES('secret_key_proof','gAAAAABrL2_TlZBi220Ur0lcvoJkLjLUHcmMu0zJvnGQ72Braiv39-LKHmJQ-w7hvn2HC90zP2yAHHWS3GUZAg9J8x_g6g__vXqM7qOv9gVlR0TO5DyQNCU=');
CREATE TABLE "suite" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "version_count" INT NOT NULL,
    "updated_at" TIMESTAMP NOT NULL
);
INSERT INTO "suite" VALUES('suite_b5ilnsugpvyufd6q','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.325865+00:00','Release',1,'2026-12-26 07:42:13.338685+00:00');
CREATE TABLE "suite_version" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "row_count" INT NOT NULL,
    "number" INT NOT NULL,
    "stage" VARCHAR(64) NOT NULL,
    "dataset_id" VARCHAR(64) NOT NULL,
    "dataset_name" TEXT NOT NULL,
    "dataset_version_id" VARCHAR(64) NOT NULL,
    "dataset_version_number" INT NOT NULL,
    "split" TEXT,
    "margin" REAL NOT NULL,
    "confidence" REAL NOT NULL,
    "token_budget" BIGINT,
    "check_roles" TEXT NOT NULL,
    "checks" TEXT NOT NULL,
    "suite_id" VARCHAR(64) NOT NULL REFERENCES "suite" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_suite_versi_suite_i_b32a1b" UNIQUE ("suite_id", "number")
);
INSERT INTO "suite_version" VALUES('suitever_43dkbmm4xbfwxezn','org_bxzrowubbx3o6ll2','2026-12-26 07:42:13.326939+00:00',2,1,'review','dataset_ypqtcsm2bj4vq3u3','Tickets','dver_vxsncpx7o6hhzl4f',1,NULL,0.0,0.95,1000000,'{"scorer_23qgjky7r7ppsnsp":null,"scorer_v6fwmygvahaub5fo":null}','[{"id":"scorer_23qgjky7r7ppsnsp","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_v6fwmygvahaub5fo","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_3disnvhdbo65q2br","model":"small"}]','suite_b5ilnsugpvyufd6q');
CREATE TABLE "tool" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "definition" TEXT NOT NULL
);
INSERT INTO "tool" VALUES('tool_6qwea2arql6fat3k','org_bxzrowubbx3o6ll2','2026-12-26 07:42:12.338705+00:00','look_up','{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}');
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'models','0001_initial','2026-12-26 07:42:11.350931+00:00');
CREATE TABLE "trace_text" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "content" TEXT NOT NULL,
    "trace_id" VARCHAR(64) NOT NULL REFERENCES "recorded_trace" ("id") ON DELETE CASCADE
);
INSERT INTO "trace_text" VALUES('trace_v5xf47k6fnb2iobp','{"messages":[{"role":"user","content":"bodymarker7q","name":"bodymarker7q"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}},"output":"bodymarker7q","reasoning":"bodymarker7q","tool_calls":[{"name":"bodymarker7q","arguments":"bodymarker7q"}],"error_message":null,"expected_output":"bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}}','trace_v5xf47k6fnb2iobp');
CREATE INDEX "idx_api_key_organiz_677338" ON "api_key" ("organization_id");
CREATE INDEX "idx_board_organiz_9e4d19" ON "board" ("organization_id");
CREATE INDEX "idx_board_colum_board_i_7c203d" ON "board_column" ("board_id");
CREATE INDEX "idx_credit_hold_organiz_ecd71d" ON "credit_hold" ("organization_id");
CREATE INDEX "idx_custom_role_organiz_cd73ef" ON "custom_role" ("organization_id");
CREATE INDEX "idx_dataset_organiz_11ab52" ON "dataset" ("organization_id");
CREATE INDEX "idx_dataset_row_holder__18429b" ON "dataset_row" ("holder_id", "position");
CREATE INDEX "idx_dataset_row_holder__de5133" ON "dataset_row" ("holder_id", "split", "position");
CREATE INDEX "idx_dataset_ver_organiz_afd193" ON "dataset_version" ("organization_id");
CREATE INDEX "idx_endpoint_organiz_077ff7" ON "endpoint" ("organization_id");
CREATE INDEX "idx_lease_organiz_0781af" ON "lease" ("organization_id");
CREATE INDEX "idx_ledger_entr_organiz_97d1a7" ON "ledger_entry" ("organization_id", "day");
CREATE INDEX "idx_snapshot_li_board_i_a1c7de" ON "snapshot_lineage" ("board_id");
CREATE INDEX "idx_provider_organiz_32cee7" ON "provider" ("organization_id");
CREATE INDEX "idx_recorded_tr_organiz_483cf7" ON "recorded_trace" ("organization_id");
CREATE INDEX "idx_recorded_tr_organiz_e7d398" ON "recorded_trace" ("organization_id", "number");
CREATE INDEX "idx_recorded_tr_organiz_6d74f1" ON "recorded_trace" ("organization_id", "created_at");
CREATE INDEX "idx_board_row_board_i_fbb9b5" ON "board_row" ("board_id", "position");
CREATE INDEX "idx_rule_organiz_4a36bb" ON "rule" ("organization_id");
CREATE INDEX "idx_rule_test_c_organiz_8017f9" ON "rule_test_case" ("organization_id");
CREATE INDEX "idx_rule_test_c_source__8a5afa" ON "rule_test_case" ("source_id");
CREATE INDEX "idx_rule_test_c_rule_id_0a8061" ON "rule_test_case" ("rule_id");
CREATE INDEX "idx_run_organiz_715fb5" ON "run" ("organization_id");
CREATE INDEX "idx_run_status_9dea96" ON "run" ("status");
CREATE INDEX "idx_run_idempot_763349" ON "run" ("idempotency_digest");
CREATE INDEX "idx_run_board_i_44cd51" ON "run" ("board_id");
CREATE INDEX "idx_cell_run_id_265f87" ON "cell" ("run_id", "seq");
CREATE INDEX "idx_cell_run_id_ef90f2" ON "cell" ("run_id", "phase", "lane", "turn");
CREATE INDEX "idx_cell_shown_o_4962dc" ON "cell" ("shown_on", "board_row_id");
CREATE INDEX "idx_experiment_organiz_4750e6" ON "experiment" ("organization_id");
CREATE INDEX "idx_experiment_board_i_f4dbd9" ON "experiment" ("board_id");
CREATE INDEX "idx_experiment_suite_i_f873c1" ON "experiment" ("suite_id");
CREATE INDEX "idx_experiment_run_id_cc6aac" ON "experiment" ("run_id");
CREATE INDEX "idx_rule_run_rule_id_b0dee0" ON "rule_run" ("rule_id");
CREATE INDEX "idx_rule_run_run_id_d48b3c" ON "rule_run" ("run_id");
CREATE INDEX "idx_run_column_run_id_b8f9f1" ON "run_column" ("run_id", "position");
CREATE INDEX "idx_run_row_run_id_8852c0" ON "run_row" ("run_id", "position");
CREATE INDEX "idx_scorer_organiz_6127e8" ON "scorer" ("organization_id");
CREATE INDEX "idx_board_score_board_i_987d35" ON "board_scorer" ("board_id");
CREATE INDEX "idx_board_score_scorer__137e77" ON "board_scorer" ("scorer_id");
CREATE INDEX "idx_snapshot_organiz_8b1b37" ON "snapshot" ("organization_id");
CREATE INDEX "idx_snapshot_co_snapsho_346243" ON "snapshot_content" ("snapshot_id");
CREATE INDEX "idx_suite_organiz_c2fb85" ON "suite" ("organization_id");
CREATE INDEX "idx_suite_versi_organiz_ba55e6" ON "suite_version" ("organization_id");
CREATE INDEX "idx_tool_organiz_739e2c" ON "tool" ("organization_id");
CREATE INDEX "idx_trace_text_trace_i_642d74" ON "trace_text" ("trace_id");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tortoise_migrations',1);
COMMIT;
