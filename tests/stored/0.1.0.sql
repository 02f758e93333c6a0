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
INSERT INTO "api_key" VALUES('key_z6obzbbnuasd2yga','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:26.907202+00:00','PROOFBOARD_ADMIN_KEY','admin','cd1cab9ff915b514d681a468de582f216dacd5e0b48553a10fd4465fc7606016',1,NULL);
INSERT INTO "api_key" VALUES('key_qfdvwliye7vpqwuk','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:30.741695+00:00','wall','dashboard','4cb4d2a7f65a0d6cf937050770efa790ce66f340d2bc3e0f7eaa64b7413c134a',0,NULL);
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
INSERT INTO "board" VALUES('board_5tqxf3z2lnpkisjg','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:32.923650+00:00','Triage',1,1,NULL,'2026-12-25 21:31:32.923436+00:00');
INSERT INTO "board" VALUES('board_okkyretts4apnk3x','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:33.931083+00:00','Endless',1,0,NULL,'2026-12-25 21:31:33.930885+00:00');
CREATE TABLE "board_column" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "name" TEXT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "config" TEXT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "board_column" VALUES('col_mj2cjpf4f4fcp3v4',0,'Prompt 1','9b35746868fbf9793c8a516f9bb35e71','{"kind":"PROMPT","provider_id":"prov_dzonkqzq2zyrdsxr","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}}','board_5tqxf3z2lnpkisjg');
INSERT INTO "board_column" VALUES('col_3sxkybqb6dfhdrja',1,'Recorded 1','e145ffa902290f136f55604fb9af4df2','{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"}','board_5tqxf3z2lnpkisjg');
INSERT INTO "board_column" VALUES('col_nti7wdrkzn6yemyl',2,'Target 1','506767372d768e64fb703373248850d1','{"kind":"TARGET","target_id":"endp_uhf4sb33thcqtibj"}','board_5tqxf3z2lnpkisjg');
INSERT INTO "board_column" VALUES('col_khfraipazqzrq43e',0,'Prompt 1','b8931cddb8c3061787fb5e41fcea2f86','{"kind":"PROMPT","model":"endless","messages":[{"role":"user","content":"{{input}}"}]}','board_okkyretts4apnk3x');
CREATE TABLE "board_row" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "expected_output" TEXT,
    "metadata" TEXT,
    "input" TEXT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "board_row" VALUES('row_ofgcp3rwcxapbilg_0',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','board_5tqxf3z2lnpkisjg');
INSERT INTO "board_row" VALUES('row_ofgcp3rwcxapbilg_1',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','board_5tqxf3z2lnpkisjg');
INSERT INTO "board_row" VALUES('row_zmunacute6y5zyus_0',0,'142ca1b3e948698e9b06fac64462edae',NULL,NULL,'"go"','board_okkyretts4apnk3x');
CREATE TABLE "board_scorer" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE,
    "scorer_id" VARCHAR(64) NOT NULL REFERENCES "scorer" ("id") ON DELETE CASCADE
);
INSERT INTO "board_scorer" VALUES('link_ezqjvnfa4aqpp2h7',0,'board_5tqxf3z2lnpkisjg','scorer_qri7vbu4yn3gpoxa');
INSERT INTO "board_scorer" VALUES('link_xgcwoayf5jlnsn2r',1,'board_5tqxf3z2lnpkisjg','scorer_47eqqtf65urym46o');
INSERT INTO "board_scorer" VALUES('link_f2ec2e2xwqmjw2sj',2,'board_5tqxf3z2lnpkisjg','scorer_zvh5zyczw3fwbhmq');
INSERT INTO "board_scorer" VALUES('link_w3m5vhktwuswrmh5',3,'board_5tqxf3z2lnpkisjg','scorer_ncm4cdhy7lcm4kbk');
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
INSERT INTO "cell" VALUES('cell_djjjcdn4julwnct2_00000000',0,0,0,0,'DONE',2,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'6660cf9490bfc0bc688f19da226399df','a6eeca3c6682847e6f44e74bc045eb2a','small','STOP',206,11,0,0,0,250800,17,14,1.79823429150758981706e+09,NULL,NULL,NULL,NULL,'{"cases":[{"name":"new 0","sample_input":"cell_djjjcdn4julwnct2_00000000 bodymarker7q","input_type":"FACTS","expected_verdict":"DENY"}]}',NULL,NULL,'run_djjjcdn4julwnct2');
INSERT INTO "cell" VALUES('cell_4dclbkgyy33bfvpg_00000000',0,0,0,0,'DONE',4,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'f5c2b92d13c6ea0ec37c1f9c1b010244','e80e5e41ed546554f8f85c6a9c39f939','small','STOP',239,19,0,0,0,304700,44,43,1.79823429222791051872e+09,NULL,NULL,'[{"scorer_id":"scorer_rule_verdict","scorer_name":"expected verdict","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]"}]',NULL,'{"verdict":"DENY","confidence":0.9,"reasoning":"bodymarker7q Bearer [redacted]","issue_description":"bodymarker7q","fix_suggestion":"bodymarker7q","locations":[{"file_path":"bodymarker7q","start_line":1,"end_line":1}]}',NULL,NULL,'run_4dclbkgyy33bfvpg');
INSERT INTO "cell" VALUES('cell_4dclbkgyy33bfvpg_00000001',1,0,1,0,'FAILED',6,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823429230372405047e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_4dclbkgyy33bfvpg');
INSERT INTO "cell" VALUES('cell_4dclbkgyy33bfvpg_00000002',2,0,2,0,'DONE',5,2,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'3feb9dad54ec47abb56b5882400180fd','f85fd7e513050f0f9283b313feefbb4d','small','STOP',192,19,0,0,0,253000,42,42,1.79823429230372405047e+09,NULL,NULL,'[{"scorer_id":"scorer_rule_verdict","scorer_name":"expected verdict","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]"}]',NULL,'{"verdict":"DENY","confidence":0.9,"reasoning":"bodymarker7q Bearer [redacted]","issue_description":"bodymarker7q","fix_suggestion":"bodymarker7q","locations":[]}',NULL,NULL,'run_4dclbkgyy33bfvpg');
INSERT INTO "cell" VALUES('cell_zfay5bzbazdggndn_00000000',0,0,0,0,'DONE',13,1,'',5,'CALL',NULL,0,0,'board_5tqxf3z2lnpkisjg','col_mj2cjpf4f4fcp3v4','row_ofgcp3rwcxapbilg_0',NULL,'9f5e5b572b377dc99cd8e2a45b7fdc24','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,50,48,1.7982342933789889813e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":107,"output_tokens":6,"usage_estimated":false,"cost_nanos":130900,"latency_ms":12,"digest":"fd48607ec2c13f8c5fcbb38c2380f6a9"},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":194,"output_tokens":19,"usage_estimated":false,"cost_nanos":255200,"latency_ms":20,"digest":"b51dff058083e39cb24605dd3e7ce655"},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":10,"digest":"ef807276aa89649428309d8e36dbc89c"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_zfay5bzbazdggndn');
INSERT INTO "cell" VALUES('cell_zfay5bzbazdggndn_00000001',1,1,0,0,'DONE',11,1,'',5,'ROW',NULL,0,0,'board_5tqxf3z2lnpkisjg','col_3sxkybqb6dfhdrja','row_ofgcp3rwcxapbilg_0',NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823429328541588775e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":105,"output_tokens":6,"usage_estimated":false,"cost_nanos":128700,"latency_ms":13,"digest":"0cd17911e5daf0508f3dbedb89239482"},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":22,"digest":"c3f2d0dd3433ff497990a6cab366fd61"},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":21,"digest":"adef223385efa38a7ab5bbd89a61ffff"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_zfay5bzbazdggndn');
INSERT INTO "cell" VALUES('cell_zfay5bzbazdggndn_00000002',2,2,0,0,'DONE',14,1,'',5,'CALL',NULL,0,0,'board_5tqxf3z2lnpkisjg','col_nti7wdrkzn6yemyl','row_ofgcp3rwcxapbilg_0',NULL,NULL,'a5c6f0baac96c59843a4e77a4d5dd990',NULL,'STOP',NULL,NULL,NULL,NULL,NULL,3300000,16,16,1.7982342933789889813e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it."},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":318,"output_tokens":18,"usage_estimated":false,"cost_nanos":389400,"latency_ms":40,"digest":"15e52bc03a92a3c03b52260037e0988f"},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":579,"output_tokens":57,"usage_estimated":false,"cost_nanos":762300,"latency_ms":37,"digest":"454eacd911b900bcce925d5b32aa5ec3"},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":10,"digest":"ea61860577bdcd5291bb53eb504bb154"}]',NULL,'answer bodymarker7q [redacted]',NULL,'[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":29,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":24,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":16,"cost_nanos":1100000,"error_code":null,"error_message":null}]','run_zfay5bzbazdggndn');
INSERT INTO "cell" VALUES('cell_zfay5bzbazdggndn_00000003',3,0,1,0,'FAILED',7,0,'',5,'CALL',NULL,0,0,'board_5tqxf3z2lnpkisjg','col_mj2cjpf4f4fcp3v4','row_ofgcp3rwcxapbilg_1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.7982342933789889813e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_zfay5bzbazdggndn');
INSERT INTO "cell" VALUES('cell_zfay5bzbazdggndn_00000004',4,1,1,0,'DONE',12,0,'',5,'ROW',NULL,0,0,'board_5tqxf3z2lnpkisjg','col_3sxkybqb6dfhdrja','row_ofgcp3rwcxapbilg_1',NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823429328541588775e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]","digest":"dbd5a9419ee1bdcb37003ac01599be84"},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":17,"digest":"c3f2d0dd3433ff497990a6cab366fd61"},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]","digest":"ac3abbb7c5123b60afd89e3906f052d0"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_zfay5bzbazdggndn');
INSERT INTO "cell" VALUES('cell_zfay5bzbazdggndn_00000005',5,2,1,0,'FAILED',9,0,'',5,'CALL',NULL,0,0,'board_5tqxf3z2lnpkisjg','col_nti7wdrkzn6yemyl','row_ofgcp3rwcxapbilg_1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.7982342933789889813e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q [redacted]',NULL,NULL,NULL,NULL,'[{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"}]','run_zfay5bzbazdggndn');
INSERT INTO "cell" VALUES('cell_tngvyct7p4uzht3d_00000000',0,0,0,0,'DONE',1,1,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,'9f5e5b572b377dc99cd8e2a45b7fdc24','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,50,48,1.7982342933789889813e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":107,"output_tokens":6,"usage_estimated":false,"cost_nanos":130900,"latency_ms":12,"digest":"fd48607ec2c13f8c5fcbb38c2380f6a9"},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":194,"output_tokens":19,"usage_estimated":false,"cost_nanos":255200,"latency_ms":20,"digest":"b51dff058083e39cb24605dd3e7ce655"},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":10,"digest":"ef807276aa89649428309d8e36dbc89c"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_tngvyct7p4uzht3d');
INSERT INTO "cell" VALUES('cell_tngvyct7p4uzht3d_00000003',3,0,1,0,'FAILED',4,0,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.7982342933789889813e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_tngvyct7p4uzht3d');
INSERT INTO "cell" VALUES('cell_tngvyct7p4uzht3d_00000001',1,1,0,0,'DONE',2,1,'',5,'ROW',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823429328541588775e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":105,"output_tokens":6,"usage_estimated":false,"cost_nanos":128700,"latency_ms":13,"digest":"0cd17911e5daf0508f3dbedb89239482"},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":22,"digest":"c3f2d0dd3433ff497990a6cab366fd61"},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":21,"digest":"adef223385efa38a7ab5bbd89a61ffff"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_tngvyct7p4uzht3d');
INSERT INTO "cell" VALUES('cell_tngvyct7p4uzht3d_00000004',4,1,1,0,'DONE',5,0,'',5,'ROW',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823429328541588775e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]","digest":"dbd5a9419ee1bdcb37003ac01599be84"},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":17,"digest":"c3f2d0dd3433ff497990a6cab366fd61"},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]","digest":"ac3abbb7c5123b60afd89e3906f052d0"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_tngvyct7p4uzht3d');
INSERT INTO "cell" VALUES('cell_tngvyct7p4uzht3d_00000002',2,2,0,0,'DONE',3,1,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'a5c6f0baac96c59843a4e77a4d5dd990',NULL,'STOP',NULL,NULL,NULL,NULL,NULL,3300000,16,16,1.7982342933789889813e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it."},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":318,"output_tokens":18,"usage_estimated":false,"cost_nanos":389400,"latency_ms":40,"digest":"15e52bc03a92a3c03b52260037e0988f"},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":579,"output_tokens":57,"usage_estimated":false,"cost_nanos":762300,"latency_ms":37,"digest":"454eacd911b900bcce925d5b32aa5ec3"},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":10,"digest":"ea61860577bdcd5291bb53eb504bb154"}]',NULL,'answer bodymarker7q [redacted]',NULL,'[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":29,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":24,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":16,"cost_nanos":1100000,"error_code":null,"error_message":null}]','run_tngvyct7p4uzht3d');
INSERT INTO "cell" VALUES('cell_tngvyct7p4uzht3d_00000005',5,2,1,0,'FAILED',6,0,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.7982342933789889813e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q [redacted]',NULL,NULL,NULL,NULL,'[{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"}]','run_tngvyct7p4uzht3d');
INSERT INTO "cell" VALUES('cell_bxq3ha3va2kkmbjj_00000000',0,0,0,0,'DONE',9,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'884b31e22f668621e4ae887e94c2bb36','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,22,22,1.79823429457917118067e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":12,"digest":"5e5ee953afcf44ce830b603992b077b3"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_bxq3ha3va2kkmbjj');
INSERT INTO "cell" VALUES('cell_bxq3ha3va2kkmbjj_00000001',1,1,0,0,'DONE',10,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'0f9d65772b8be1663c55e6e63c11bc56','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',5,8,0,3,0,23100,30,30,1.79823429467076110837e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":30,"digest":"5e5ee953afcf44ce830b603992b077b3"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_bxq3ha3va2kkmbjj');
INSERT INTO "cell" VALUES('cell_bxq3ha3va2kkmbjj_00000002',2,0,1,0,'DONE',11,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'bba2e0113baa2972c60e92af32761b7e','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,23,23,1.79823429467076110837e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":42,"digest":"ab4ccd3988bd9ff5b4ca9527c227461a"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_bxq3ha3va2kkmbjj');
INSERT INTO "cell" VALUES('cell_bxq3ha3va2kkmbjj_00000003',3,1,1,0,'DONE',12,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'483d6ad7afed6ad482d999101bfc26f9','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',5,8,0,3,0,23100,23,23,1.79823429467076110837e+09,NULL,NULL,'[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":41,"digest":"ab4ccd3988bd9ff5b4ca9527c227461a"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_bxq3ha3va2kkmbjj');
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
INSERT INTO "custom_role" VALUES('role_tudum3e22a5uoq74','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:30.485697+00:00','auditor','["playground.get"]');
CREATE TABLE "dataset" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "row_count" INT NOT NULL,
    "name" TEXT NOT NULL,
    "version_count" INT NOT NULL,
    "updated_at" TIMESTAMP NOT NULL
);
INSERT INTO "dataset" VALUES('dataset_tpzdnf3bv3ytp7pc','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:34.232995+00:00',2,'Tickets',1,'2026-12-25 21:31:34.292414+00:00');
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
INSERT INTO "dataset_row" VALUES('drow_smlk5btnjdekvmrk_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dataset_tpzdnf3bv3ytp7pc','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_url5wwnjlmqrzzq2_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dataset_tpzdnf3bv3ytp7pc',NULL,'playground','cell_zfay5bzbazdggndn_00000000');
INSERT INTO "dataset_row" VALUES('drow_eykgzrp43rx3mdlo_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dver_zmd5k3aki632mcau','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_eykgzrp43rx3mdlo_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dver_zmd5k3aki632mcau',NULL,'playground','cell_zfay5bzbazdggndn_00000000');
INSERT INTO "dataset_row" VALUES('drow_mtovpzswn5znx326_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','suitever_c6ciqdfjurg5rqek','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_mtovpzswn5znx326_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','suitever_c6ciqdfjurg5rqek',NULL,'playground','cell_zfay5bzbazdggndn_00000000');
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
INSERT INTO "dataset_version" VALUES('dver_zmd5k3aki632mcau','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:34.293153+00:00',2,1,NULL,NULL,'dataset_tpzdnf3bv3ytp7pc');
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
INSERT INTO "endpoint" VALUES('endp_uhf4sb33thcqtibj','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:30.847484+00:00','app','TARGET','https://provider.invalid/endpoint','gAAAAABrLuCywdwWhD-2WQl00tviRfTThK4EklBnoTcebx88XGam0SeUgyiI2cXlPYBGGDr4BvujucJnXakFPnWISTb0pBCzfmgQ4oL-PPCPIyZGRUDLK8_NIgPDfqk44LiweOIg8nM3kvf91SIc6W5kFGrk0C7CXg==',4,1000000,'{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"}','reply','[{"name":"calm","values":{"tone":"bodymarker7q"}}]');
INSERT INTO "endpoint" VALUES('endp_6iy7e75xjwnujyf4','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:30.872787+00:00','grader','SCORER','https://provider.invalid/endpoint/score','gAAAAABrLuCyGYgoSLHm4k1M8O8ztK8N11lWGh-Fy2kKUN21ueY4F13qR-NFqg88iUq5LqD_AvgTEWuzFOx0b8kSP046fDLO9UuP9j8WMipRmUihMLNZN5uchA8pS9OethSFA5LmDIAFTdNwtB4OvsiChd0fqR0lLw==',4,NULL,NULL,NULL,NULL);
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
INSERT INTO "experiment" VALUES('exp_vup5hke27bu65rqr','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:33.808019+00:00',2,'Triage: Target 1','exp_cuojjpffyweces4p','board_5tqxf3z2lnpkisjg',NULL,NULL,'Triage','70c977b2f077ee10748e9901117399fc','e2f3e4684ff9978c592f966457344942','independently_observed','[{"id":"scorer_qri7vbu4yn3gpoxa","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_47eqqtf65urym46o","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"},{"id":"scorer_zvh5zyczw3fwbhmq","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_nwlv3gmucwajej7j","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"},{"id":"scorer_ncm4cdhy7lcm4kbk","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_6iy7e75xjwnujyf4","model":""}]','run_tngvyct7p4uzht3d');
INSERT INTO "experiment" VALUES('exp_sodpyviy5dtxu37w','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:33.815519+00:00',1,'Triage: Recorded 1','exp_cuojjpffyweces4p','board_5tqxf3z2lnpkisjg',NULL,NULL,'Triage','a2c3a7ac4a48bbda784e82b6ed14b6d6','e2f3e4684ff9978c592f966457344942','self_reported','[{"id":"scorer_qri7vbu4yn3gpoxa","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_47eqqtf65urym46o","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"},{"id":"scorer_zvh5zyczw3fwbhmq","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_nwlv3gmucwajej7j","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"},{"id":"scorer_ncm4cdhy7lcm4kbk","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_6iy7e75xjwnujyf4","model":""}]','run_tngvyct7p4uzht3d');
INSERT INTO "experiment" VALUES('exp_cuojjpffyweces4p','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:33.815973+00:00',0,'Triage: Prompt 1',NULL,'board_5tqxf3z2lnpkisjg',NULL,NULL,'Triage','e2f3e4684ff9978c592f966457344942',NULL,'independently_observed','[{"id":"scorer_qri7vbu4yn3gpoxa","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_47eqqtf65urym46o","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"},{"id":"scorer_zvh5zyczw3fwbhmq","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_nwlv3gmucwajej7j","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"},{"id":"scorer_ncm4cdhy7lcm4kbk","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_6iy7e75xjwnujyf4","model":""}]','run_tngvyct7p4uzht3d');
INSERT INTO "experiment" VALUES('exp_4coj3eq6iw4wo2jr','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:34.358388+00:00',1,'Release v1: Variant 2','exp_an2jothjzylhy5ts',NULL,'suite_mjj5zyyythcqmh63','suitever_c6ciqdfjurg5rqek','Release v1',NULL,NULL,'independently_observed','[{"id":"scorer_qri7vbu4yn3gpoxa","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_47eqqtf65urym46o","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"}]','run_bxq3ha3va2kkmbjj');
INSERT INTO "experiment" VALUES('exp_an2jothjzylhy5ts','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:34.359095+00:00',0,'Release v1: Variant 1',NULL,NULL,'suite_mjj5zyyythcqmh63','suitever_c6ciqdfjurg5rqek','Release v1',NULL,NULL,'independently_observed','[{"id":"scorer_qri7vbu4yn3gpoxa","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_47eqqtf65urym46o","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"}]','run_bxq3ha3va2kkmbjj');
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
INSERT INTO "ledger_entry" VALUES('cell_djjjcdn4julwnct2_00000000','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_djjjcdn4julwnct2','prov_dzonkqzq2zyrdsxr','small','MODEL',206,11,0,228000,250800);
INSERT INTO "ledger_entry" VALUES('cell_4dclbkgyy33bfvpg_00000000','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_4dclbkgyy33bfvpg','prov_dzonkqzq2zyrdsxr','small','MODEL',239,19,0,277000,304700);
INSERT INTO "ledger_entry" VALUES('cell_4dclbkgyy33bfvpg_00000002','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_4dclbkgyy33bfvpg','prov_dzonkqzq2zyrdsxr','small','MODEL',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000000','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','endp_uhf4sb33thcqtibj',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_2','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','endp_uhf4sb33thcqtibj',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_3','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','endp_uhf4sb33thcqtibj',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000001_judge','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',105,6,0,117000,128700);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000001_judge_2','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000001_judge_3','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','endp_6iy7e75xjwnujyf4',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000004_judge_3','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000000_judge','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',107,6,0,119000,130900);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000000_judge_2','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',194,19,0,232000,255200);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000000_judge_3','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','endp_6iy7e75xjwnujyf4',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_judge','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_judge_2','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_judge_3','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_judge_4','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_judge_5','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_judge_6','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','prov_dzonkqzq2zyrdsxr','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_judge_7','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','endp_6iy7e75xjwnujyf4',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_judge_8','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','endp_6iy7e75xjwnujyf4',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_zfay5bzbazdggndn_00000002_judge_9','org_ycfk6tjm5k4z2xtl','2026-12-25','board_5tqxf3z2lnpkisjg','run_zfay5bzbazdggndn','endp_6iy7e75xjwnujyf4',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_bxq3ha3va2kkmbjj_00000000','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_bxq3ha3va2kkmbjj','prov_dzonkqzq2zyrdsxr','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_bxq3ha3va2kkmbjj_00000001','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_bxq3ha3va2kkmbjj','prov_dzonkqzq2zyrdsxr','small','MODEL',5,8,0,21000,23100);
INSERT INTO "ledger_entry" VALUES('cell_bxq3ha3va2kkmbjj_00000002','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_bxq3ha3va2kkmbjj','prov_dzonkqzq2zyrdsxr','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_bxq3ha3va2kkmbjj_00000003','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_bxq3ha3va2kkmbjj','prov_dzonkqzq2zyrdsxr','small','MODEL',5,8,0,21000,23100);
INSERT INTO "ledger_entry" VALUES('cell_bxq3ha3va2kkmbjj_00000000_judge','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_bxq3ha3va2kkmbjj','prov_dzonkqzq2zyrdsxr','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_bxq3ha3va2kkmbjj_00000001_judge','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_bxq3ha3va2kkmbjj','prov_dzonkqzq2zyrdsxr','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_bxq3ha3va2kkmbjj_00000002_judge','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_bxq3ha3va2kkmbjj','prov_dzonkqzq2zyrdsxr','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_bxq3ha3va2kkmbjj_00000003_judge','org_ycfk6tjm5k4z2xtl','2026-12-25',NULL,'run_bxq3ha3va2kkmbjj','prov_dzonkqzq2zyrdsxr','small','JUDGE',110,6,0,122000,134200);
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
INSERT INTO "organization" VALUES('org_ycfk6tjm5k4z2xtl','default',1000,99993046900,'prov_dzonkqzq2zyrdsxr',1,'FULL','2026-12-25 21:31:26.758601+00:00');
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
INSERT INTO "provider" VALUES('prov_dzonkqzq2zyrdsxr','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:30.534608+00:00','lab','openai','STORED',NULL,'https://provider.invalid/v1','gAAAAABrLuCyoBsvUCdjozHPy1wDW4wykADYPKw-vcIgA9I5Iqn4zC9SbhErUwKz5SC1C0rfTcOk7G_hOJ6wz6gOw715OcABb0T5BAbuNfcwpWUBnDGjLbk=','small',8,'{"small":{"input":1,"output":2}}',NULL,NULL,'["large","small"]');
INSERT INTO "provider" VALUES('prov_4uzltv5zdqosnq2z','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:30.789546+00:00','spare','openai','STORED',NULL,'https://provider.invalid/v1','gAAAAABrLuCyTkj30Gv2DY-eo7IXwQ3FI3yKFzxYkjmo3_Am1ZhgxZHtz1GAZmxvgQPhnlJ-O91LKKfeLF5CgXttuiiF3jEcAQ==',NULL,8,NULL,NULL,'["editor"]',NULL);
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
INSERT INTO "recorded_trace" VALUES('trace_qwpc7aklrg5cygjn','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:35.251738+00:00',1,NULL,NULL,'small',1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "recorded_trace" VALUES('trace_or465wjdgerxkpd4','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:35.300910+00:00',2,NULL,NULL,'small',0,NULL,NULL,NULL,NULL,NULL,1);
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
INSERT INTO "rule" VALUES('rule_nwlv3gmucwajej7j','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:30.983261+00:00','Overtime','Overtime must not exceed 45 hours.','MUST','MEDIUM',NULL,NULL,NULL);
INSERT INTO "rule" VALUES('rule_j5eerkcufwc4yafb','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:32.613834+00:00','Spare','Overtime must not exceed 45 hours.','MUST','MEDIUM',NULL,NULL,NULL);
CREATE TABLE "rule_run" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "rule_id" VARCHAR(64) NOT NULL REFERENCES "rule" ("id") ON DELETE CASCADE,
    "run_id" VARCHAR(64) NOT NULL REFERENCES "run" ("id") ON DELETE CASCADE
);
INSERT INTO "rule_run" VALUES('link_gkf6wdujjqk5b7xq','rule_nwlv3gmucwajej7j','run_djjjcdn4julwnct2');
INSERT INTO "rule_run" VALUES('link_5n6nu6mwrfw7tfog','rule_nwlv3gmucwajej7j','run_4dclbkgyy33bfvpg');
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
INSERT INTO "rule_test_case" VALUES('case_n3imdorc3vb2x2xy','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:31.064898+00:00',1,'long','CODE','DENY','c8238505304ca624cb54b3e413fc546b','WRITTEN',NULL,1,0,'DENY','03f4fc09dd344e4f874515e2f42c2a02','2026-12-25 21:31:31.899223+00:00',NULL,'bodymarker7q Bearer [redacted]','bodymarker7q','rule_nwlv3gmucwajej7j');
INSERT INTO "rule_test_case" VALUES('case_cacjclohpq7ouedj','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:31.114832+00:00',2,'broken','CODE','DENY','65604ccce52ffbf63b96f9d74ce81d4d','WRITTEN',NULL,1,0,NULL,'2c36bb906f759c7c38446b1848556187','2026-12-25 21:31:31.899223+00:00','BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]','doomed bodymarker7q','rule_nwlv3gmucwajej7j');
INSERT INTO "rule_test_case" VALUES('case_b7i5llgcqnz5q3pd','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:31.567337+00:00',3,'new 0','FACTS','DENY','a4e5c7f6dbe07ad57fee263b92fa8a4c','GENERATED','run_djjjcdn4julwnct2',0,0,'DENY','3e283648fd611d43d6dead3053776f8e','2026-12-25 21:31:31.899223+00:00',NULL,'bodymarker7q Bearer [redacted]','cell_djjjcdn4julwnct2_00000000 bodymarker7q','rule_nwlv3gmucwajej7j');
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
INSERT INTO "run" VALUES('run_djjjcdn4julwnct2','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:31.215605+00:00','CASE_GENERATION','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,2,'2026-12-25 21:31:31.514875+00:00',1,1,1,0,1460975141,0,0,0.0,0.05,0,0,'[]',1,1,0,0,0,0,1,NULL,NULL,250800,1,0,NULL);
INSERT INTO "run" VALUES('run_4dclbkgyy33bfvpg','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:31.899223+00:00','RULE_TESTS','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,6,'2026-12-25 21:31:32.319681+00:00',1,3,1,0,761048690,0,0,0.0,0.05,0,0,'[{"id":"scorer_rule_verdict","name":"expected verdict","version":1,"kind":"rule_verdict","config":{},"lane":null,"model":""}]',3,2,1,0,0,0,3,NULL,NULL,557700,2,0,NULL);
INSERT INTO "run" VALUES('run_zfay5bzbazdggndn','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:33.083488+00:00','BOARD','COMPLETED',NULL,NULL,NULL,0,0,NULL,'endp_uhf4sb33thcqtibj',NULL,14,'2026-12-25 21:31:33.528502+00:00',3,2,1,0,503410355,0,0,0.0,0.05,0,1,'[{"id":"scorer_qri7vbu4yn3gpoxa","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_47eqqtf65urym46o","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"},{"id":"scorer_zvh5zyczw3fwbhmq","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_nwlv3gmucwajej7j","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"},{"id":"scorer_ncm4cdhy7lcm4kbk","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_6iy7e75xjwnujyf4","model":""}]',6,4,2,0,0,0,2,NULL,5000000000,5502200,15,5,'board_5tqxf3z2lnpkisjg');
INSERT INTO "run" VALUES('run_tngvyct7p4uzht3d','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:33.787391+00:00','EXPERIMENT','COMPLETED',NULL,NULL,NULL,0,1,NULL,NULL,NULL,6,'2026-12-25 21:31:33.783626+00:00',3,2,1,0,503410355,0,0,0.0,0.05,0,0,'[{"id":"scorer_qri7vbu4yn3gpoxa","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_47eqqtf65urym46o","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"},{"id":"scorer_zvh5zyczw3fwbhmq","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_nwlv3gmucwajej7j","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"},{"id":"scorer_ncm4cdhy7lcm4kbk","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_6iy7e75xjwnujyf4","model":""}]',6,4,2,0,0,0,0,NULL,NULL,0,0,0,NULL);
INSERT INTO "run" VALUES('run_bxq3ha3va2kkmbjj','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:34.354953+00:00','EXPERIMENT','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,12,'2026-12-25 21:31:34.898895+00:00',2,2,1,0,494685828,0,0,0.0,0.05,0,1,'[{"id":"scorer_qri7vbu4yn3gpoxa","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_47eqqtf65urym46o","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"}]',4,4,0,0,0,0,2,1000000,NULL,642400,8,0,NULL);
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
INSERT INTO "run_column" VALUES('rcol_djjjcdn4julwnct2_00000000',0,NULL,'A','lab / small','b799a1065cbfcab660f3864ad641dfe7',NULL,0,NULL,217,250800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_dzonkqzq2zyrdsxr","model":"small"},"hidden":[],"target":null,"provider_name":"lab","task":"write_cases"}','run_djjjcdn4julwnct2');
INSERT INTO "run_column" VALUES('rcol_4dclbkgyy33bfvpg_00000000',0,NULL,'A','lab / small','b799a1065cbfcab660f3864ad641dfe7',NULL,0,NULL,469,557700,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_dzonkqzq2zyrdsxr","model":"small"},"hidden":[],"target":null,"provider_name":"lab","task":"judge_case"}','run_4dclbkgyy33bfvpg');
INSERT INTO "run_column" VALUES('rcol_zfay5bzbazdggndn_00000000',0,'col_mj2cjpf4f4fcp3v4','A','Prompt 1','9b35746868fbf9793c8a516f9bb35e71',NULL,0,NULL,345,415800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_dzonkqzq2zyrdsxr","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}},"hidden":["bodymarker7q"],"target":null,"provider_name":"lab","task":null}','run_zfay5bzbazdggndn');
INSERT INTO "run_column" VALUES('rcol_zfay5bzbazdggndn_00000001',1,'col_3sxkybqb6dfhdrja','B','Recorded 1','e145ffa902290f136f55604fb9af4df2',NULL,0,NULL,533,634700,0,0,'{"config":{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"},"hidden":["bodymarker7q"],"target":null,"provider_name":null,"task":null}','run_zfay5bzbazdggndn');
INSERT INTO "run_column" VALUES('rcol_zfay5bzbazdggndn_00000002',2,'col_nti7wdrkzn6yemyl','C','Target 1','506767372d768e64fb703373248850d1',NULL,0,NULL,972,4451700,0,0,'{"config":{"kind":"TARGET","target_id":"endp_uhf4sb33thcqtibj"},"hidden":["bodymarker7q"],"target":{"body":{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"},"reply_path":"reply","conditions":[{"name":"calm","values":{"tone":"bodymarker7q"}}]},"provider_name":"app","task":null}','run_zfay5bzbazdggndn');
INSERT INTO "run_column" VALUES('rcol_tngvyct7p4uzht3d_00000000',0,'col_mj2cjpf4f4fcp3v4','A','Prompt 1','9b35746868fbf9793c8a516f9bb35e71',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_dzonkqzq2zyrdsxr","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}},"hidden":["bodymarker7q"],"target":null,"provider_name":"lab","task":null}','run_tngvyct7p4uzht3d');
INSERT INTO "run_column" VALUES('rcol_tngvyct7p4uzht3d_00000001',1,'col_3sxkybqb6dfhdrja','B','Recorded 1','e145ffa902290f136f55604fb9af4df2',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"},"hidden":["bodymarker7q"],"target":null,"provider_name":null,"task":null}','run_tngvyct7p4uzht3d');
INSERT INTO "run_column" VALUES('rcol_tngvyct7p4uzht3d_00000002',2,'col_nti7wdrkzn6yemyl','C','Target 1','506767372d768e64fb703373248850d1',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"TARGET","target_id":"endp_uhf4sb33thcqtibj"},"hidden":["bodymarker7q"],"target":{"body":{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"},"reply_path":"reply","conditions":[{"name":"calm","values":{"tone":"bodymarker7q"}}]},"provider_name":"app","task":null}','run_tngvyct7p4uzht3d');
INSERT INTO "run_column" VALUES('rcol_bxq3ha3va2kkmbjj_00000000',0,NULL,'A','Variant 1','47055cdab63e0f0f8d9397daaee39819',NULL,0,500000,270,327800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_dzonkqzq2zyrdsxr","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}]},"hidden":[],"target":null,"provider_name":"lab","task":null}','run_bxq3ha3va2kkmbjj');
INSERT INTO "run_column" VALUES('rcol_bxq3ha3va2kkmbjj_00000001',1,NULL,'B','Variant 2','a3a47861494da3538d1fc26bd3a8e946',NULL,0,500000,258,314600,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_dzonkqzq2zyrdsxr","model":"small","messages":[{"role":"user","content":"{{question}}"}]},"hidden":[],"target":null,"provider_name":"lab","task":null}','run_bxq3ha3va2kkmbjj');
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
INSERT INTO "run_row" VALUES('rrow_djjjcdn4julwnct2_00000000',0,'aa7d96b64ebe1f391b1a3d05d8919fb3',NULL,NULL,'{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","count":1,"existing":["bodymarker7q","doomed bodymarker7q"]}','rule_nwlv3gmucwajej7j',0,'run_djjjcdn4julwnct2');
INSERT INTO "run_row" VALUES('rrow_4dclbkgyy33bfvpg_00000000',0,'7739aedd8dc99a14006c17923880f463','"DENY"','{"rule":"Overtime","case":"long","reviewed":true,"own_judge":0,"judges":[0],"basis":"03f4fc09dd344e4f874515e2f42c2a02"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"CODE","sample_input":"bodymarker7q"}','case_n3imdorc3vb2x2xy',0,'run_4dclbkgyy33bfvpg');
INSERT INTO "run_row" VALUES('rrow_4dclbkgyy33bfvpg_00000001',1,'cd8b331ed3ba65bfc358aa6e7601adca','"DENY"','{"rule":"Overtime","case":"broken","reviewed":true,"own_judge":0,"judges":[0],"basis":"2c36bb906f759c7c38446b1848556187"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"CODE","sample_input":"doomed bodymarker7q"}','case_cacjclohpq7ouedj',1,'run_4dclbkgyy33bfvpg');
INSERT INTO "run_row" VALUES('rrow_4dclbkgyy33bfvpg_00000002',2,'cc89212b95a7c7d4d752eca4e0afd670','"DENY"','{"rule":"Overtime","case":"new 0","reviewed":false,"own_judge":0,"judges":[0],"basis":"3e283648fd611d43d6dead3053776f8e"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"FACTS","sample_input":"cell_djjjcdn4julwnct2_00000000 bodymarker7q"}','case_b7i5llgcqnz5q3pd',2,'run_4dclbkgyy33bfvpg');
INSERT INTO "run_row" VALUES('rrow_zfay5bzbazdggndn_00000000',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_ofgcp3rwcxapbilg_0',0,'run_zfay5bzbazdggndn');
INSERT INTO "run_row" VALUES('rrow_zfay5bzbazdggndn_00000001',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_ofgcp3rwcxapbilg_1',1,'run_zfay5bzbazdggndn');
INSERT INTO "run_row" VALUES('rrow_tngvyct7p4uzht3d_00000000',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_ofgcp3rwcxapbilg_0',0,'run_tngvyct7p4uzht3d');
INSERT INTO "run_row" VALUES('rrow_tngvyct7p4uzht3d_00000001',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_ofgcp3rwcxapbilg_1',1,'run_tngvyct7p4uzht3d');
INSERT INTO "run_row" VALUES('rrow_bxq3ha3va2kkmbjj_00000000',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','drow_mtovpzswn5znx326_0',0,'run_bxq3ha3va2kkmbjj');
INSERT INTO "run_row" VALUES('rrow_bxq3ha3va2kkmbjj_00000001',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','drow_mtovpzswn5znx326_1',1,'run_bxq3ha3va2kkmbjj');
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
INSERT INTO "scorer" VALUES('scorer_qri7vbu4yn3gpoxa','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:32.668305+00:00','mentions','contains',2,'{"value":"bodymarker7q"}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_47eqqtf65urym46o','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:32.788257+00:00','kind','judge',1,'{"rubric":"Is it kind? bodymarker7q"}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_zvh5zyczw3fwbhmq','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:32.827921+00:00','overtime','rule',1,'{"rule":"Overtime","pinned":{"rule_id":"rule_nwlv3gmucwajej7j","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null}}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_ncm4cdhy7lcm4kbk','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:32.866757+00:00','remote','remote',1,'{"endpoint":"grader"}',NULL,NULL);
CREATE TABLE "scorer_version" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "version" INT NOT NULL,
    "kind" VARCHAR(64) NOT NULL,
    "config" TEXT NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "scorer_id" VARCHAR(64) NOT NULL REFERENCES "scorer" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_scorer_vers_scorer__85dcd0" UNIQUE ("scorer_id", "version")
);
INSERT INTO "scorer_version" VALUES('sver_x4gy6qbewfhy3qtc',1,'contains','{"value":"old bodymarker7q"}','2026-12-25 21:31:32.678423+00:00','scorer_qri7vbu4yn3gpoxa');
INSERT INTO "scorer_version" VALUES('sver_mzwffjgl2q2aji4s',2,'contains','{"value":"bodymarker7q"}','2026-12-25 21:31:32.726041+00:00','scorer_qri7vbu4yn3gpoxa');
INSERT INTO "scorer_version" VALUES('sver_ke2zx7meo6pt6ufd',1,'judge','{"rubric":"Is it kind? bodymarker7q"}','2026-12-25 21:31:32.790413+00:00','scorer_47eqqtf65urym46o');
INSERT INTO "scorer_version" VALUES('sver_qdakz555pz2yv6z4',1,'rule','{"rule":"Overtime","pinned":{"rule_id":"rule_nwlv3gmucwajej7j","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null}}','2026-12-25 21:31:32.830944+00:00','scorer_zvh5zyczw3fwbhmq');
INSERT INTO "scorer_version" VALUES('sver_72iyggz3mlqguidk',1,'remote','{"endpoint":"grader"}','2026-12-25 21:31:32.867344+00:00','scorer_ncm4cdhy7lcm4kbk');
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
INSERT INTO "snapshot" VALUES('snap_fqkjiu25pyxuogs7','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:34.175792+00:00','Triage',NULL,3,2,15040,'2026-12-25 21:31:39.378194+00:00');
INSERT INTO "snapshot" VALUES('snap_afzczr6sqwrvacky','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:35.167139+00:00','Snapshot','snap_fqkjiu25pyxuogs7',1,1,183,'2026-12-25 21:31:39.474749+00:00');
CREATE TABLE "snapshot_content" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "payload" TEXT NOT NULL,
    "snapshot_id" VARCHAR(64) NOT NULL REFERENCES "snapshot" ("id") ON DELETE CASCADE
);
INSERT INTO "snapshot_content" VALUES('snap_fqkjiu25pyxuogs7','{"format":"proofboard.snapshot/1","name":"Triage","board":{"id":"board_5tqxf3z2lnpkisjg","column_count":3,"row_count":2},"columns":[{"letter":"A","name":"Prompt 1","kind":"PROMPT","provider_id":"prov_dzonkqzq2zyrdsxr","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}},"extract":null,"output":null,"target_id":null,"provider_name":"lab","target_name":null},{"letter":"B","name":"Recorded 1","kind":"RECORDED","provider_id":null,"model":null,"messages":[],"params":{},"tools":null,"response_format":null,"extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}","target_id":null,"provider_name":null,"target_name":null},{"letter":"C","name":"Target 1","kind":"TARGET","provider_id":null,"model":null,"messages":[],"params":{},"tools":null,"response_format":null,"extract":null,"output":null,"target_id":"endp_uhf4sb33thcqtibj","provider_name":null,"target_name":"app"}],"rows":[{"index":0,"input":{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"},"expected_output":"answer bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}},{"index":1,"input":{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"},"expected_output":"answer bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}}],"scorers":[{"id":"scorer_qri7vbu4yn3gpoxa","name":"mentions","kind":"contains","version":2,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_47eqqtf65urym46o","name":"kind","kind":"judge","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_zvh5zyczw3fwbhmq","name":"overtime","kind":"rule","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_ncm4cdhy7lcm4kbk","name":"remote","kind":"remote","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true}],"results":[{"row":0,"column":0,"repeat":0,"status":"DONE","stale":false,"output":"answer bodymarker7q Bearer [redacted]","reasoning":"bodymarker7q Bearer [redacted]","tool_calls":[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}],"trials":null,"model":"small","finish_reason":"TOOL_CALLS","usage":{"input_tokens":11,"output_tokens":8,"estimated":false},"cost":"0.0000297","latency_ms":50,"error":null,"scores":[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0001309","latency_ms":12,"error":null},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0002552","latency_ms":20,"error":null},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":10,"error":null}]},{"row":0,"column":1,"repeat":0,"status":"DONE","stale":false,"output":"recorded bodymarker7q","reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":null,"scores":[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0001287","latency_ms":13,"error":null},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.000253","latency_ms":22,"error":null},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":21,"error":null}]},{"row":0,"column":2,"repeat":0,"status":"DONE","stale":false,"output":"answer bodymarker7q [redacted]","reasoning":null,"tool_calls":[],"trials":[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":29,"error":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":24,"error":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":16,"error":null}],"model":null,"finish_reason":"STOP","usage":null,"cost":"0.0033","latency_ms":16,"error":null,"scores":[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it.","model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","cost":"0.0003894","latency_ms":40,"error":null},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","cost":"0.0007623","latency_ms":37,"error":null},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":10,"error":null}]},{"row":1,"column":0,"repeat":0,"status":"FAILED","stale":false,"output":null,"reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]"},"scores":[]},{"row":1,"column":1,"repeat":0,"status":"DONE","stale":false,"output":"recorded bodymarker7q","reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":null,"scores":[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_47eqqtf65urym46o","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","value":null,"passed":null,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]"}},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.000253","latency_ms":17,"error":null},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","value":null,"passed":null,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}}]},{"row":1,"column":2,"repeat":0,"status":"FAILED","stale":false,"output":null,"reasoning":null,"tool_calls":[],"trials":[{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}},{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}},{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}}],"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"},"scores":[]}],"summaries":[{"column":0,"is_baseline":true,"done":1,"failed":1,"skipped":0,"mean_latency_ms":50,"verdict":null,"usage":{"input_tokens":11,"output_tokens":8,"estimated":false},"cost":"0.0000297","judge_cost":null,"metrics":[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_47eqqtf65urym46o","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","n":1,"unscored":1,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.7934506856227626},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[]},{"column":1,"is_baseline":false,"done":2,"failed":0,"skipped":0,"mean_latency_ms":null,"verdict":"There is no clear winner: B is level with A (-83 to +83); more rows are unlikely to settle a gap this small unless you set a margin; 1 row was left out.","usage":{"input_tokens":0,"output_tokens":0,"estimated":false},"cost":null,"judge_cost":null,"metrics":[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","n":2,"unscored":0,"unstable":0,"failures":0,"mean":1.0,"low":0.34238022750665315,"high":1.0},{"scorer_id":"scorer_47eqqtf65urym46o","n":1,"unscored":1,"unstable":0,"failures":1,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","n":2,"unscored":0,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.6576197724933469},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","n":1,"unscored":1,"unstable":0,"failures":1,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: B is level with A (-83 to +83); more rows are unlikely to settle a gap this small unless you set a margin; 1 row was left out."},{"scorer_id":"scorer_47eqqtf65urym46o","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: B is level with A (-83 to +83); more rows are unlikely to settle a gap this small unless you set a margin; 1 row was left out."},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: B is level with A (-83 to +83); more rows are unlikely to settle a gap this small unless you set a margin; 1 row was left out."},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: B is level with A (-83 to +83); more rows are unlikely to settle a gap this small unless you set a margin; 1 row was left out."}]},{"column":2,"is_baseline":false,"done":1,"failed":1,"skipped":0,"mean_latency_ms":16,"verdict":"There is no clear winner: C is level with A (-83 to +83), at 111 times the cost and 0.32 times the latency; more rows are unlikely to settle a gap this small unless you set a margin; 1 row was left out.","usage":{"input_tokens":0,"output_tokens":0,"estimated":false},"cost":"0.0033","judge_cost":null,"metrics":[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_47eqqtf65urym46o","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","n":1,"unscored":1,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.7934506856227626},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[{"scorer_id":"scorer_qri7vbu4yn3gpoxa","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: C is level with A (-83 to +83), at 111 times the cost and 0.32 times the latency; more rows are unlikely to settle a gap this small unless you set a margin; 1 row was left out."},{"scorer_id":"scorer_47eqqtf65urym46o","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: C is level with A (-83 to +83), at 111 times the cost and 0.32 times the latency; more rows are unlikely to settle a gap this small unless you set a margin; 1 row was left out."},{"scorer_id":"scorer_zvh5zyczw3fwbhmq","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: C is level with A (-83 to +83), at 111 times the cost and 0.32 times the latency; more rows are unlikely to settle a gap this small unless you set a margin; 1 row was left out."},{"scorer_id":"scorer_ncm4cdhy7lcm4kbk","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: C is level with A (-83 to +83), at 111 times the cost and 0.32 times the latency; more rows are unlikely to settle a gap this small unless you set a margin; 1 row was left out."}]}]}','snap_fqkjiu25pyxuogs7');
INSERT INTO "snapshot_content" VALUES('snap_afzczr6sqwrvacky','{"columns":[{"messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}]}],"rows":[{"input":"bodymarker7q"}],"results":["bodymarker7q"]}','snap_afzczr6sqwrvacky');
CREATE TABLE "snapshot_lineage" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "snapshot_id" VARCHAR(64) NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "snapshot_lineage" VALUES('board_5tqxf3z2lnpkisjg','snap_fqkjiu25pyxuogs7','board_5tqxf3z2lnpkisjg');
CREATE TABLE "store_value" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "value" TEXT NOT NULL
);
INSERT INTO "store_value" VALUES('secret_key_proof','gAAAAABrLuCuWbUm-dRBgr6Ra8g-Q_OtVspmo7tGHn_ir2EvAJT2LlvXbokG6Vt25jGh3-T9OQ1lw2U3coIBx-SyfblXYrhfUsxM3QVc5pZFRjuBULyWEzo=');
CREATE TABLE "suite" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "version_count" INT NOT NULL,
    "updated_at" TIMESTAMP NOT NULL
);
INSERT INTO "suite" VALUES('suite_mjj5zyyythcqmh63','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:34.311605+00:00','Release',1,'2026-12-25 21:31:34.328074+00:00');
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
INSERT INTO "suite_version" VALUES('suitever_c6ciqdfjurg5rqek','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:34.313044+00:00',2,1,'review','dataset_tpzdnf3bv3ytp7pc','Tickets','dver_zmd5k3aki632mcau',1,NULL,0.0,0.95,1000000,'{"scorer_qri7vbu4yn3gpoxa":null,"scorer_47eqqtf65urym46o":null}','[{"id":"scorer_qri7vbu4yn3gpoxa","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_47eqqtf65urym46o","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_dzonkqzq2zyrdsxr","model":"small"}]','suite_mjj5zyyythcqmh63');
CREATE TABLE "tool" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "definition" TEXT NOT NULL
);
INSERT INTO "tool" VALUES('tool_jhdoxhn5alhaq5bu','org_ycfk6tjm5k4z2xtl','2026-12-25 21:31:30.914962+00:00','look_up','{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}');
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'models','0001_initial','2026-12-25 21:31:26.713346+00:00');
CREATE TABLE "trace_text" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "content" TEXT NOT NULL,
    "trace_id" VARCHAR(64) NOT NULL REFERENCES "recorded_trace" ("id") ON DELETE CASCADE
);
INSERT INTO "trace_text" VALUES('trace_qwpc7aklrg5cygjn','{"messages":[{"role":"user","content":"bodymarker7q","name":"bodymarker7q"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}},"output":"bodymarker7q","reasoning":"bodymarker7q","tool_calls":[{"name":"bodymarker7q","arguments":"bodymarker7q"}],"error_message":null,"expected_output":"bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}}','trace_qwpc7aklrg5cygjn');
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
