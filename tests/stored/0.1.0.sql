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
INSERT INTO "api_key" VALUES('key_5ob4ll642s7ckted','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:01.186337+00:00','PROOFBOARD_ADMIN_KEY','admin','cd1cab9ff915b514d681a468de582f216dacd5e0b48553a10fd4465fc7606016',1,NULL);
INSERT INTO "api_key" VALUES('key_o5o2ericuz7e3hp4','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.031920+00:00','wall','dashboard','25e39da7e87b0b2e29128f9141eb615f6c0537df4ad78de9eadcc7f60b94e07b',0,NULL);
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
INSERT INTO "board" VALUES('board_ti5q64ekd2ng2jpd','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.398356+00:00','Triage',1,1,NULL,'2026-12-26 07:19:02.398181+00:00');
INSERT INTO "board" VALUES('board_vjgmwmsb2zg2fsaw','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.686595+00:00','Endless',1,0,NULL,'2026-12-26 07:19:02.686443+00:00');
CREATE TABLE "board_column" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "name" TEXT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "config" TEXT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "board_column" VALUES('col_cb4jydlmmzrq3h6v',0,'Prompt 1','d973390a972eb45a782b10ca4d0694f4','{"kind":"PROMPT","provider_id":"prov_6vezlem2u5rys43r","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}}','board_ti5q64ekd2ng2jpd');
INSERT INTO "board_column" VALUES('col_r73q4jldgkzzra2r',1,'Recorded 1','e145ffa902290f136f55604fb9af4df2','{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"}','board_ti5q64ekd2ng2jpd');
INSERT INTO "board_column" VALUES('col_sq2ticrmbpnhryla',2,'Target 1','58a58b3972aeee88cce6dad6239b719a','{"kind":"TARGET","target_id":"endp_pgld46vyqjyihhfq"}','board_ti5q64ekd2ng2jpd');
INSERT INTO "board_column" VALUES('col_iakh25pphf2rzkd7',0,'Prompt 1','b8931cddb8c3061787fb5e41fcea2f86','{"kind":"PROMPT","model":"endless","messages":[{"role":"user","content":"{{input}}"}]}','board_vjgmwmsb2zg2fsaw');
CREATE TABLE "board_row" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "expected_output" TEXT,
    "metadata" TEXT,
    "input" TEXT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "board_row" VALUES('row_yzf2uvqjfcgsoghq_0',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','board_ti5q64ekd2ng2jpd');
INSERT INTO "board_row" VALUES('row_yzf2uvqjfcgsoghq_1',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','board_ti5q64ekd2ng2jpd');
INSERT INTO "board_row" VALUES('row_cjkss3nn72s2u22f_0',0,'142ca1b3e948698e9b06fac64462edae',NULL,NULL,'"go"','board_vjgmwmsb2zg2fsaw');
CREATE TABLE "board_scorer" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE,
    "scorer_id" VARCHAR(64) NOT NULL REFERENCES "scorer" ("id") ON DELETE CASCADE
);
INSERT INTO "board_scorer" VALUES('link_2pddpmkod2e7dyfb',0,'board_ti5q64ekd2ng2jpd','scorer_s4xxxnm7to6l54mk');
INSERT INTO "board_scorer" VALUES('link_bqw5aqnd5gqe5rdp',1,'board_ti5q64ekd2ng2jpd','scorer_vcewoygtqbzfyou5');
INSERT INTO "board_scorer" VALUES('link_vw3sv555abeyzson',2,'board_ti5q64ekd2ng2jpd','scorer_a2keuxh66wcuvi5y');
INSERT INTO "board_scorer" VALUES('link_bw25aommxkk6whhk',3,'board_ti5q64ekd2ng2jpd','scorer_dvhbodwzxsdwvhlr');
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
INSERT INTO "cell" VALUES('cell_oxjjj6dvnxf54bit_00000000',0,0,0,0,'DONE',2,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'8b8fa00cf49a0b3a93561a6de1056239','b0b7a0de4216eaef8fb1d8c127769fb7','small','STOP',206,11,0,0,0,250800,7,5,1.79826954212979841229e+09,NULL,NULL,NULL,NULL,'{"cases":[{"name":"new 0","sample_input":"cell_oxjjj6dvnxf54bit_00000000 bodymarker7q","input_type":"FACTS","expected_verdict":"DENY"}]}',NULL,NULL,'run_oxjjj6dvnxf54bit');
INSERT INTO "cell" VALUES('cell_zj2gsd4oivnewafi_00000000',0,0,0,0,'DONE',4,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'79cdf9494b021c45f652b916636f98e8','e80e5e41ed546554f8f85c6a9c39f939','small','STOP',239,19,0,0,0,304700,9,5,1.79826954225191116328e+09,NULL,NULL,'[{"scorer_id":"scorer_rule_verdict","scorer_name":"expected verdict","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]"}]',NULL,'{"verdict":"DENY","confidence":0.9,"reasoning":"bodymarker7q Bearer [redacted]","issue_description":"bodymarker7q","fix_suggestion":"bodymarker7q","locations":[{"file_path":"bodymarker7q","start_line":1,"end_line":1}]}',NULL,NULL,'run_zj2gsd4oivnewafi');
INSERT INTO "cell" VALUES('cell_zj2gsd4oivnewafi_00000001',1,0,1,0,'FAILED',6,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79826954225595784186e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_zj2gsd4oivnewafi');
INSERT INTO "cell" VALUES('cell_zj2gsd4oivnewafi_00000002',2,0,2,0,'DONE',5,2,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'f77805f39bb492821fb7b98b83c94e42','f85fd7e513050f0f9283b313feefbb4d','small','STOP',192,19,0,0,0,253000,9,9,1.79826954225595784186e+09,NULL,NULL,'[{"scorer_id":"scorer_rule_verdict","scorer_name":"expected verdict","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]"}]',NULL,'{"verdict":"DENY","confidence":0.9,"reasoning":"bodymarker7q Bearer [redacted]","issue_description":"bodymarker7q","fix_suggestion":"bodymarker7q","locations":[]}',NULL,NULL,'run_zj2gsd4oivnewafi');
INSERT INTO "cell" VALUES('cell_6st2ucsqeypnfawm_00000000',0,0,0,0,'DONE',13,0,'',5,'CALL',NULL,0,0,'board_ti5q64ekd2ng2jpd','col_cb4jydlmmzrq3h6v','row_yzf2uvqjfcgsoghq_0',NULL,'3f0318c6b171874a7c99a557e7510a3a','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,6,5,1.79826954252078628545e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":107,"output_tokens":6,"usage_estimated":false,"cost_nanos":130900,"latency_ms":8,"digest":"529d22381ac041401c22f1ea7e2c2f45"},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":194,"output_tokens":19,"usage_estimated":false,"cost_nanos":255200,"latency_ms":7,"digest":"274f830c65a551eaa321bc496976a0e6"},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":5,"digest":"ec14ba480d8238ac1623fc7d19b4f579"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_6st2ucsqeypnfawm');
INSERT INTO "cell" VALUES('cell_6st2ucsqeypnfawm_00000001',1,1,0,0,'DONE',11,0,'',5,'ROW',NULL,0,0,'board_ti5q64ekd2ng2jpd','col_r73q4jldgkzzra2r','row_yzf2uvqjfcgsoghq_0',NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79826954249354910853e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":105,"output_tokens":6,"usage_estimated":false,"cost_nanos":128700,"latency_ms":5,"digest":"49adffee1e157a2e88f54307530987e6"},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":7,"digest":"0d9b372d9e8f851bff3aad54e2bb96ef"},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":5,"digest":"4aa50e94665b524f0e47263a8880fe28"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_6st2ucsqeypnfawm');
INSERT INTO "cell" VALUES('cell_6st2ucsqeypnfawm_00000002',2,2,0,0,'DONE',14,0,'',5,'CALL',NULL,0,0,'board_ti5q64ekd2ng2jpd','col_sq2ticrmbpnhryla','row_yzf2uvqjfcgsoghq_0',NULL,NULL,'a5c6f0baac96c59843a4e77a4d5dd990',NULL,'STOP',NULL,NULL,NULL,NULL,NULL,3300000,5,5,1.79826954252078628545e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it."},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":318,"output_tokens":18,"usage_estimated":false,"cost_nanos":389400,"latency_ms":21,"digest":"9535848e4c83128bd69ae01d81e95545"},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":579,"output_tokens":57,"usage_estimated":false,"cost_nanos":762300,"latency_ms":17,"digest":"c6f8f67db65b1a0474287840c5a39551"},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":6,"digest":"52b352e2ed5fe500a49113ff6aafbb54"}]',NULL,'answer bodymarker7q [redacted]',NULL,'[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":5,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":4,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":5,"cost_nanos":1100000,"error_code":null,"error_message":null}]','run_6st2ucsqeypnfawm');
INSERT INTO "cell" VALUES('cell_6st2ucsqeypnfawm_00000003',3,0,1,0,'FAILED',8,1,'',5,'CALL',NULL,0,0,'board_ti5q64ekd2ng2jpd','col_cb4jydlmmzrq3h6v','row_yzf2uvqjfcgsoghq_1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79826954252078628545e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_6st2ucsqeypnfawm');
INSERT INTO "cell" VALUES('cell_6st2ucsqeypnfawm_00000004',4,1,1,0,'DONE',12,1,'',5,'ROW',NULL,0,0,'board_ti5q64ekd2ng2jpd','col_r73q4jldgkzzra2r','row_yzf2uvqjfcgsoghq_1',NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79826954249354910853e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]","digest":"3dfc6a7d6b068123a81aa0ab930766af"},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":7,"digest":"0d9b372d9e8f851bff3aad54e2bb96ef"},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]","digest":"53715ead173699bcb40ae3e78359213e"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_6st2ucsqeypnfawm');
INSERT INTO "cell" VALUES('cell_6st2ucsqeypnfawm_00000005',5,2,1,0,'FAILED',10,1,'',5,'CALL',NULL,0,0,'board_ti5q64ekd2ng2jpd','col_sq2ticrmbpnhryla','row_yzf2uvqjfcgsoghq_1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79826954252078628545e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q [redacted]',NULL,NULL,NULL,NULL,'[{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"}]','run_6st2ucsqeypnfawm');
INSERT INTO "cell" VALUES('cell_tsz2i5tszcrmremq_00000000',0,0,0,0,'DONE',1,0,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,'3f0318c6b171874a7c99a557e7510a3a','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,6,5,1.79826954252078628545e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":107,"output_tokens":6,"usage_estimated":false,"cost_nanos":130900,"latency_ms":8,"digest":"529d22381ac041401c22f1ea7e2c2f45"},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":194,"output_tokens":19,"usage_estimated":false,"cost_nanos":255200,"latency_ms":7,"digest":"274f830c65a551eaa321bc496976a0e6"},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":5,"digest":"ec14ba480d8238ac1623fc7d19b4f579"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_tsz2i5tszcrmremq');
INSERT INTO "cell" VALUES('cell_tsz2i5tszcrmremq_00000003',3,0,1,0,'FAILED',4,1,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79826954252078628545e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_tsz2i5tszcrmremq');
INSERT INTO "cell" VALUES('cell_tsz2i5tszcrmremq_00000001',1,1,0,0,'DONE',2,0,'',5,'ROW',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79826954249354910853e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":105,"output_tokens":6,"usage_estimated":false,"cost_nanos":128700,"latency_ms":5,"digest":"49adffee1e157a2e88f54307530987e6"},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":7,"digest":"0d9b372d9e8f851bff3aad54e2bb96ef"},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":5,"digest":"4aa50e94665b524f0e47263a8880fe28"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_tsz2i5tszcrmremq');
INSERT INTO "cell" VALUES('cell_tsz2i5tszcrmremq_00000004',4,1,1,0,'DONE',5,1,'',5,'ROW',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79826954249354910853e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]","digest":"3dfc6a7d6b068123a81aa0ab930766af"},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":7,"digest":"0d9b372d9e8f851bff3aad54e2bb96ef"},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]","digest":"53715ead173699bcb40ae3e78359213e"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_tsz2i5tszcrmremq');
INSERT INTO "cell" VALUES('cell_tsz2i5tszcrmremq_00000002',2,2,0,0,'DONE',3,0,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'a5c6f0baac96c59843a4e77a4d5dd990',NULL,'STOP',NULL,NULL,NULL,NULL,NULL,3300000,5,5,1.79826954252078628545e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it."},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":318,"output_tokens":18,"usage_estimated":false,"cost_nanos":389400,"latency_ms":21,"digest":"9535848e4c83128bd69ae01d81e95545"},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":579,"output_tokens":57,"usage_estimated":false,"cost_nanos":762300,"latency_ms":17,"digest":"c6f8f67db65b1a0474287840c5a39551"},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":6,"digest":"52b352e2ed5fe500a49113ff6aafbb54"}]',NULL,'answer bodymarker7q [redacted]',NULL,'[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":5,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":4,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":5,"cost_nanos":1100000,"error_code":null,"error_message":null}]','run_tsz2i5tszcrmremq');
INSERT INTO "cell" VALUES('cell_tsz2i5tszcrmremq_00000005',5,2,1,0,'FAILED',6,1,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79826954252078628545e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q [redacted]',NULL,NULL,NULL,NULL,'[{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"}]','run_tsz2i5tszcrmremq');
INSERT INTO "cell" VALUES('cell_diibjt3tjbrmluju_00000000',0,0,0,0,'DONE',9,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'e7d0f1e0a467d65c669780e0ef4a8bc0','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,5,3,1.79826954285871839526e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":3,"digest":"d02535e12479edd488aa848e2aa21bcc"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_diibjt3tjbrmluju');
INSERT INTO "cell" VALUES('cell_diibjt3tjbrmluju_00000001',1,1,0,0,'DONE',10,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'01968861332fdd4b6a901f3fb809d009','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',5,8,0,3,0,23100,8,7,1.79826954287035346031e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":4,"digest":"d02535e12479edd488aa848e2aa21bcc"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_diibjt3tjbrmluju');
INSERT INTO "cell" VALUES('cell_diibjt3tjbrmluju_00000002',2,0,1,0,'DONE',11,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'69dabbcfab7db8749af3211f2450478d','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,10,10,1.79826954287035346031e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":4,"digest":"918f270c6ac65931b997cf70865a643c"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_diibjt3tjbrmluju');
INSERT INTO "cell" VALUES('cell_diibjt3tjbrmluju_00000003',3,1,1,0,'DONE',12,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'23c4a4ca09756a404a31e2b9b62d43a9','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',5,8,0,3,0,23100,12,10,1.79826954287035346031e+09,NULL,NULL,'[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":6,"digest":"918f270c6ac65931b997cf70865a643c"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_diibjt3tjbrmluju');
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
INSERT INTO "custom_role" VALUES('role_7e3pzejlydmwhto5','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:01.981207+00:00','auditor','["playground.get"]');
CREATE TABLE "dataset" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "row_count" INT NOT NULL,
    "name" TEXT NOT NULL,
    "version_count" INT NOT NULL,
    "updated_at" TIMESTAMP NOT NULL
);
INSERT INTO "dataset" VALUES('dataset_3uada5obsmdhvohe','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.739138+00:00',2,'Tickets',1,'2026-12-26 07:19:02.763823+00:00');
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
INSERT INTO "dataset_row" VALUES('drow_tu2jkcolyyko4har_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dataset_3uada5obsmdhvohe','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_6wxob7vr4jhs44xb_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dataset_3uada5obsmdhvohe',NULL,'playground','cell_6st2ucsqeypnfawm_00000000');
INSERT INTO "dataset_row" VALUES('drow_qeqbwehdj4325xv3_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dver_br4zhgnk52opy3pu','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_qeqbwehdj4325xv3_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dver_br4zhgnk52opy3pu',NULL,'playground','cell_6st2ucsqeypnfawm_00000000');
INSERT INTO "dataset_row" VALUES('drow_gwq63z72p52d2udt_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','suitever_g6br6oeggbwnso5l','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_gwq63z72p52d2udt_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','suitever_g6br6oeggbwnso5l',NULL,'playground','cell_6st2ucsqeypnfawm_00000000');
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
INSERT INTO "dataset_version" VALUES('dver_br4zhgnk52opy3pu','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.764528+00:00',2,1,NULL,NULL,'dataset_3uada5obsmdhvohe');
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
INSERT INTO "endpoint" VALUES('endp_pgld46vyqjyihhfq','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.050164+00:00','app','TARGET','https://provider.invalid/endpoint','gAAAAABrL2pmvnaEWTPD67pqhb6P-4BXtaMKNFhBcCDoOjqAkTPJNrczFqu0WVWPB7Pw78SmvsTT_Sa9hji3yyHk2AgbRp4B1qf3-IrINFAK83UV1fEkvqZ45nDG2XF_BbMhEivu-PD-43s_elaeVfGIMBjIT4q5kA==',4,1000000,'{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"}','reply','[{"name":"calm","values":{"tone":"bodymarker7q"}}]');
INSERT INTO "endpoint" VALUES('endp_de6at5ftp5zev65o','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.055726+00:00','grader','SCORER','https://provider.invalid/endpoint/score','gAAAAABrL2pmpTffJRPkcPDyJBN8tD3DndleueMb51jSkiMU9WTSdlCtnPhNXgMqaKod1SD8EbFdwniQLCXT4m31OrQxvnHGpvclpSHk4d36JjzP0YcbcerSMEZEKi5zPJ3WEN27wmrXWiD6yWVnkuKr5UxDuYcFSg==',4,NULL,NULL,NULL,NULL);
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
INSERT INTO "experiment" VALUES('exp_ayhnvd5u435ztolw','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.667369+00:00',2,'Triage: Target 1','exp_cfw7myy5ybjgjova','board_ti5q64ekd2ng2jpd',NULL,NULL,'Triage','b3d0916f1bfc2a9079d72e2fb814220a','b5965dea932b4af23eebcf363684b6c2','independently_observed','[{"id":"scorer_s4xxxnm7to6l54mk","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_vcewoygtqbzfyou5","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_6vezlem2u5rys43r","model":"small"},{"id":"scorer_a2keuxh66wcuvi5y","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_z6xmscautvhywndg","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_6vezlem2u5rys43r","model":"small"},{"id":"scorer_dvhbodwzxsdwvhlr","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_de6at5ftp5zev65o","model":""}]','run_tsz2i5tszcrmremq');
INSERT INTO "experiment" VALUES('exp_wyt263jladpkzcn6','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.667708+00:00',1,'Triage: Recorded 1','exp_cfw7myy5ybjgjova','board_ti5q64ekd2ng2jpd',NULL,NULL,'Triage','8d4cc30c2a93f97084ececdeecab78ae','b5965dea932b4af23eebcf363684b6c2','self_reported','[{"id":"scorer_s4xxxnm7to6l54mk","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_vcewoygtqbzfyou5","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_6vezlem2u5rys43r","model":"small"},{"id":"scorer_a2keuxh66wcuvi5y","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_z6xmscautvhywndg","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_6vezlem2u5rys43r","model":"small"},{"id":"scorer_dvhbodwzxsdwvhlr","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_de6at5ftp5zev65o","model":""}]','run_tsz2i5tszcrmremq');
INSERT INTO "experiment" VALUES('exp_cfw7myy5ybjgjova','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.667925+00:00',0,'Triage: Prompt 1',NULL,'board_ti5q64ekd2ng2jpd',NULL,NULL,'Triage','b5965dea932b4af23eebcf363684b6c2',NULL,'independently_observed','[{"id":"scorer_s4xxxnm7to6l54mk","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_vcewoygtqbzfyou5","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_6vezlem2u5rys43r","model":"small"},{"id":"scorer_a2keuxh66wcuvi5y","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_z6xmscautvhywndg","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_6vezlem2u5rys43r","model":"small"},{"id":"scorer_dvhbodwzxsdwvhlr","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_de6at5ftp5zev65o","model":""}]','run_tsz2i5tszcrmremq');
INSERT INTO "experiment" VALUES('exp_hypcbiuzokhe4cj5','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.817534+00:00',1,'Release v1: Variant 2','exp_tvoji2za72pto2d6',NULL,'suite_tim77zbz3ukezsur','suitever_g6br6oeggbwnso5l','Release v1',NULL,NULL,'independently_observed','[{"id":"scorer_s4xxxnm7to6l54mk","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_vcewoygtqbzfyou5","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_6vezlem2u5rys43r","model":"small"}]','run_diibjt3tjbrmluju');
INSERT INTO "experiment" VALUES('exp_tvoji2za72pto2d6','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.817984+00:00',0,'Release v1: Variant 1',NULL,NULL,'suite_tim77zbz3ukezsur','suitever_g6br6oeggbwnso5l','Release v1',NULL,NULL,'independently_observed','[{"id":"scorer_s4xxxnm7to6l54mk","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_vcewoygtqbzfyou5","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_6vezlem2u5rys43r","model":"small"}]','run_diibjt3tjbrmluju');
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
INSERT INTO "ledger_entry" VALUES('cell_oxjjj6dvnxf54bit_00000000','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_oxjjj6dvnxf54bit','prov_6vezlem2u5rys43r','small','MODEL',206,11,0,228000,250800);
INSERT INTO "ledger_entry" VALUES('cell_zj2gsd4oivnewafi_00000000','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_zj2gsd4oivnewafi','prov_6vezlem2u5rys43r','small','MODEL',239,19,0,277000,304700);
INSERT INTO "ledger_entry" VALUES('cell_zj2gsd4oivnewafi_00000002','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_zj2gsd4oivnewafi','prov_6vezlem2u5rys43r','small','MODEL',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000000','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','endp_pgld46vyqjyihhfq',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_2','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','endp_pgld46vyqjyihhfq',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_3','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','endp_pgld46vyqjyihhfq',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000001_judge','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',105,6,0,117000,128700);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000001_judge_2','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000001_judge_3','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','endp_de6at5ftp5zev65o',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000004_judge_3','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000000_judge','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',107,6,0,119000,130900);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000000_judge_2','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',194,19,0,232000,255200);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000000_judge_3','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','endp_de6at5ftp5zev65o',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_judge','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_judge_2','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_judge_3','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_judge_4','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_judge_5','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_judge_6','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','prov_6vezlem2u5rys43r','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_judge_7','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','endp_de6at5ftp5zev65o',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_judge_8','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','endp_de6at5ftp5zev65o',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_6st2ucsqeypnfawm_00000002_judge_9','org_vnkuwxll4vdt5rsn','2026-12-26','board_ti5q64ekd2ng2jpd','run_6st2ucsqeypnfawm','endp_de6at5ftp5zev65o',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_diibjt3tjbrmluju_00000000','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_diibjt3tjbrmluju','prov_6vezlem2u5rys43r','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_diibjt3tjbrmluju_00000001','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_diibjt3tjbrmluju','prov_6vezlem2u5rys43r','small','MODEL',5,8,0,21000,23100);
INSERT INTO "ledger_entry" VALUES('cell_diibjt3tjbrmluju_00000002','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_diibjt3tjbrmluju','prov_6vezlem2u5rys43r','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_diibjt3tjbrmluju_00000003','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_diibjt3tjbrmluju','prov_6vezlem2u5rys43r','small','MODEL',5,8,0,21000,23100);
INSERT INTO "ledger_entry" VALUES('cell_diibjt3tjbrmluju_00000000_judge','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_diibjt3tjbrmluju','prov_6vezlem2u5rys43r','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_diibjt3tjbrmluju_00000001_judge','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_diibjt3tjbrmluju','prov_6vezlem2u5rys43r','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_diibjt3tjbrmluju_00000002_judge','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_diibjt3tjbrmluju','prov_6vezlem2u5rys43r','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_diibjt3tjbrmluju_00000003_judge','org_vnkuwxll4vdt5rsn','2026-12-26',NULL,'run_diibjt3tjbrmluju','prov_6vezlem2u5rys43r','small','JUDGE',110,6,0,122000,134200);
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
INSERT INTO "organization" VALUES('org_vnkuwxll4vdt5rsn','default',1000,99993046900,'prov_6vezlem2u5rys43r',1,'FULL','2026-12-26 07:19:01.162495+00:00');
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
INSERT INTO "provider" VALUES('prov_6vezlem2u5rys43r','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:01.987944+00:00','lab','openai','STORED',NULL,'https://provider.invalid/v1','gAAAAABrL2plIFDuXH3Ylyn_9rR3mCqCfMWAy-QjBKryXaP65jZ67Z2ItheWMtCn8_4X92zvvVHRqxuAqi_IgkBvu9a3OezeIdLCq2UNpRuW393VgmPxppw=','small',8,'{"small":{"input":1,"output":2}}',NULL,NULL,'["large","small"]');
INSERT INTO "provider" VALUES('prov_x6vttyu5wkcauboo','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.038588+00:00','spare','openai','STORED',NULL,'https://provider.invalid/v1','gAAAAABrL2pma7iQUl1klSePc91o_EUPEY1evBA-trh2yWBy8F2WcMK8rYzix7nkA76LOdBBqikEQskCo9sKkz7l8LTM5eHUYw==',NULL,8,NULL,NULL,'["editor"]',NULL);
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
INSERT INTO "recorded_trace" VALUES('trace_qkmgpnsgzfoz2wfr','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.943282+00:00',1,NULL,NULL,'small',1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "recorded_trace" VALUES('trace_pa6ezpirkbhuigon','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.948338+00:00',2,NULL,NULL,'small',0,NULL,NULL,NULL,NULL,NULL,1);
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
INSERT INTO "rule" VALUES('rule_z6xmscautvhywndg','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.068399+00:00','Overtime','Overtime must not exceed 45 hours.','MUST','MEDIUM',NULL,NULL,NULL);
INSERT INTO "rule" VALUES('rule_dpdoxkeg7hxrhbsx','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.329270+00:00','Spare','Overtime must not exceed 45 hours.','MUST','MEDIUM',NULL,NULL,NULL);
CREATE TABLE "rule_run" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "rule_id" VARCHAR(64) NOT NULL REFERENCES "rule" ("id") ON DELETE CASCADE,
    "run_id" VARCHAR(64) NOT NULL REFERENCES "run" ("id") ON DELETE CASCADE
);
INSERT INTO "rule_run" VALUES('link_3l6fkizmfx4u6zzn','rule_z6xmscautvhywndg','run_oxjjj6dvnxf54bit');
INSERT INTO "rule_run" VALUES('link_qjqexsoh7c2nn4e3','rule_z6xmscautvhywndg','run_zj2gsd4oivnewafi');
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
INSERT INTO "rule_test_case" VALUES('case_aunjexsqukq2y5qm','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.075016+00:00',1,'long','CODE','DENY','c8238505304ca624cb54b3e413fc546b','WRITTEN',NULL,1,0,'DENY','8b6fc1d949bdb02094b5e5a584dd9d14','2026-12-26 07:19:02.215877+00:00',NULL,'bodymarker7q Bearer [redacted]','bodymarker7q','rule_z6xmscautvhywndg');
INSERT INTO "rule_test_case" VALUES('case_xg7obmgytu7scvzi','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.080382+00:00',2,'broken','CODE','DENY','65604ccce52ffbf63b96f9d74ce81d4d','WRITTEN',NULL,1,0,NULL,'05f34a605a88cc017b30a801e46cec0b','2026-12-26 07:19:02.215877+00:00','BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]','doomed bodymarker7q','rule_z6xmscautvhywndg');
INSERT INTO "rule_test_case" VALUES('case_r6ftwcwm5ue4ziw5','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.135165+00:00',3,'new 0','FACTS','DENY','ff3aa97a85ab1ad8459f79d7d8756dd0','GENERATED','run_oxjjj6dvnxf54bit',0,0,'DENY','8b241e9535981b7859604c45809750ad','2026-12-26 07:19:02.215877+00:00',NULL,'bodymarker7q Bearer [redacted]','cell_oxjjj6dvnxf54bit_00000000 bodymarker7q','rule_z6xmscautvhywndg');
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
INSERT INTO "run" VALUES('run_oxjjj6dvnxf54bit','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.088837+00:00','CASE_GENERATION','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,2,'2026-12-26 07:19:02.130602+00:00',1,1,1,0,2117903412,0,0,0.0,0.05,0,0,'[]',1,1,0,0,0,0,1,NULL,NULL,250800,1,0,NULL);
INSERT INTO "run" VALUES('run_zj2gsd4oivnewafi','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.215877+00:00','RULE_TESTS','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,6,'2026-12-26 07:19:02.256723+00:00',1,3,1,0,647744301,0,0,0.0,0.05,0,0,'[{"id":"scorer_rule_verdict","name":"expected verdict","version":1,"kind":"rule_verdict","config":{},"lane":null,"model":""}]',3,2,1,0,0,0,3,NULL,NULL,557700,2,0,NULL);
INSERT INTO "run" VALUES('run_6st2ucsqeypnfawm','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.435199+00:00','BOARD','COMPLETED',NULL,NULL,NULL,0,0,NULL,'endp_pgld46vyqjyihhfq',NULL,14,'2026-12-26 07:19:02.599795+00:00',3,2,1,0,1247417395,0,0,0.0,0.05,0,1,'[{"id":"scorer_s4xxxnm7to6l54mk","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_vcewoygtqbzfyou5","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_6vezlem2u5rys43r","model":"small"},{"id":"scorer_a2keuxh66wcuvi5y","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_z6xmscautvhywndg","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_6vezlem2u5rys43r","model":"small"},{"id":"scorer_dvhbodwzxsdwvhlr","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_de6at5ftp5zev65o","model":""}]',6,4,2,0,0,0,2,NULL,5000000000,5502200,15,5,'board_ti5q64ekd2ng2jpd');
INSERT INTO "run" VALUES('run_tsz2i5tszcrmremq','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.664687+00:00','EXPERIMENT','COMPLETED',NULL,NULL,NULL,0,1,NULL,NULL,NULL,6,'2026-12-26 07:19:02.663988+00:00',3,2,1,0,1247417395,0,0,0.0,0.05,0,0,'[{"id":"scorer_s4xxxnm7to6l54mk","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_vcewoygtqbzfyou5","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_6vezlem2u5rys43r","model":"small"},{"id":"scorer_a2keuxh66wcuvi5y","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_z6xmscautvhywndg","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_6vezlem2u5rys43r","model":"small"},{"id":"scorer_dvhbodwzxsdwvhlr","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_de6at5ftp5zev65o","model":""}]',6,4,2,0,0,0,0,NULL,NULL,0,0,0,NULL);
INSERT INTO "run" VALUES('run_diibjt3tjbrmluju','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.814558+00:00','EXPERIMENT','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,12,'2026-12-26 07:19:02.891831+00:00',2,2,1,0,1517380602,0,0,0.0,0.05,0,1,'[{"id":"scorer_s4xxxnm7to6l54mk","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_vcewoygtqbzfyou5","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_6vezlem2u5rys43r","model":"small"}]',4,4,0,0,0,0,2,1000000,NULL,642400,8,0,NULL);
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
INSERT INTO "run_column" VALUES('rcol_oxjjj6dvnxf54bit_00000000',0,NULL,'A','lab / small','02c0bf21eacf88742cfd6dd9d8a8d419',NULL,0,NULL,217,250800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_6vezlem2u5rys43r","model":"small"},"hidden":[],"target":null,"provider_name":"lab","task":"write_cases"}','run_oxjjj6dvnxf54bit');
INSERT INTO "run_column" VALUES('rcol_zj2gsd4oivnewafi_00000000',0,NULL,'A','lab / small','02c0bf21eacf88742cfd6dd9d8a8d419',NULL,0,NULL,469,557700,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_6vezlem2u5rys43r","model":"small"},"hidden":[],"target":null,"provider_name":"lab","task":"judge_case"}','run_zj2gsd4oivnewafi');
INSERT INTO "run_column" VALUES('rcol_6st2ucsqeypnfawm_00000000',0,'col_cb4jydlmmzrq3h6v','A','Prompt 1','d973390a972eb45a782b10ca4d0694f4',NULL,0,NULL,345,415800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_6vezlem2u5rys43r","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}},"hidden":["bodymarker7q"],"target":null,"provider_name":"lab","task":null}','run_6st2ucsqeypnfawm');
INSERT INTO "run_column" VALUES('rcol_6st2ucsqeypnfawm_00000001',1,'col_r73q4jldgkzzra2r','B','Recorded 1','e145ffa902290f136f55604fb9af4df2',NULL,0,NULL,533,634700,0,0,'{"config":{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"},"hidden":["bodymarker7q"],"target":null,"provider_name":null,"task":null}','run_6st2ucsqeypnfawm');
INSERT INTO "run_column" VALUES('rcol_6st2ucsqeypnfawm_00000002',2,'col_sq2ticrmbpnhryla','C','Target 1','58a58b3972aeee88cce6dad6239b719a',NULL,0,NULL,972,4451700,0,0,'{"config":{"kind":"TARGET","target_id":"endp_pgld46vyqjyihhfq"},"hidden":["bodymarker7q"],"target":{"body":{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"},"reply_path":"reply","conditions":[{"name":"calm","values":{"tone":"bodymarker7q"}}]},"provider_name":"app","task":null}','run_6st2ucsqeypnfawm');
INSERT INTO "run_column" VALUES('rcol_tsz2i5tszcrmremq_00000000',0,'col_cb4jydlmmzrq3h6v','A','Prompt 1','d973390a972eb45a782b10ca4d0694f4',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_6vezlem2u5rys43r","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}},"hidden":["bodymarker7q"],"target":null,"provider_name":"lab","task":null}','run_tsz2i5tszcrmremq');
INSERT INTO "run_column" VALUES('rcol_tsz2i5tszcrmremq_00000001',1,'col_r73q4jldgkzzra2r','B','Recorded 1','e145ffa902290f136f55604fb9af4df2',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"},"hidden":["bodymarker7q"],"target":null,"provider_name":null,"task":null}','run_tsz2i5tszcrmremq');
INSERT INTO "run_column" VALUES('rcol_tsz2i5tszcrmremq_00000002',2,'col_sq2ticrmbpnhryla','C','Target 1','58a58b3972aeee88cce6dad6239b719a',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"TARGET","target_id":"endp_pgld46vyqjyihhfq"},"hidden":["bodymarker7q"],"target":{"body":{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"},"reply_path":"reply","conditions":[{"name":"calm","values":{"tone":"bodymarker7q"}}]},"provider_name":"app","task":null}','run_tsz2i5tszcrmremq');
INSERT INTO "run_column" VALUES('rcol_diibjt3tjbrmluju_00000000',0,NULL,'A','Variant 1','ceb4b71eabc7b45e3bfe3efb5275583d',NULL,0,500000,270,327800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_6vezlem2u5rys43r","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}]},"hidden":[],"target":null,"provider_name":"lab","task":null}','run_diibjt3tjbrmluju');
INSERT INTO "run_column" VALUES('rcol_diibjt3tjbrmluju_00000001',1,NULL,'B','Variant 2','bd102665e40fbab1a1c7eeeaa92fef98',NULL,0,500000,258,314600,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_6vezlem2u5rys43r","model":"small","messages":[{"role":"user","content":"{{question}}"}]},"hidden":[],"target":null,"provider_name":"lab","task":null}','run_diibjt3tjbrmluju');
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
INSERT INTO "run_row" VALUES('rrow_oxjjj6dvnxf54bit_00000000',0,'aa7d96b64ebe1f391b1a3d05d8919fb3',NULL,NULL,'{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","count":1,"existing":["bodymarker7q","doomed bodymarker7q"]}','rule_z6xmscautvhywndg',0,'run_oxjjj6dvnxf54bit');
INSERT INTO "run_row" VALUES('rrow_zj2gsd4oivnewafi_00000000',0,'73b890ee3d0f48c07b700e8861859f0c','"DENY"','{"rule":"Overtime","case":"long","reviewed":true,"own_judge":0,"judges":[0],"basis":"8b6fc1d949bdb02094b5e5a584dd9d14"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"CODE","sample_input":"bodymarker7q"}','case_aunjexsqukq2y5qm',0,'run_zj2gsd4oivnewafi');
INSERT INTO "run_row" VALUES('rrow_zj2gsd4oivnewafi_00000001',1,'13b90def44ea656c3e09e566348c34e3','"DENY"','{"rule":"Overtime","case":"broken","reviewed":true,"own_judge":0,"judges":[0],"basis":"05f34a605a88cc017b30a801e46cec0b"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"CODE","sample_input":"doomed bodymarker7q"}','case_xg7obmgytu7scvzi',1,'run_zj2gsd4oivnewafi');
INSERT INTO "run_row" VALUES('rrow_zj2gsd4oivnewafi_00000002',2,'97b38ebc46e0d847dc3aaed54094b555','"DENY"','{"rule":"Overtime","case":"new 0","reviewed":false,"own_judge":0,"judges":[0],"basis":"8b241e9535981b7859604c45809750ad"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"FACTS","sample_input":"cell_oxjjj6dvnxf54bit_00000000 bodymarker7q"}','case_r6ftwcwm5ue4ziw5',2,'run_zj2gsd4oivnewafi');
INSERT INTO "run_row" VALUES('rrow_6st2ucsqeypnfawm_00000000',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_yzf2uvqjfcgsoghq_0',0,'run_6st2ucsqeypnfawm');
INSERT INTO "run_row" VALUES('rrow_6st2ucsqeypnfawm_00000001',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_yzf2uvqjfcgsoghq_1',1,'run_6st2ucsqeypnfawm');
INSERT INTO "run_row" VALUES('rrow_tsz2i5tszcrmremq_00000000',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_yzf2uvqjfcgsoghq_0',0,'run_tsz2i5tszcrmremq');
INSERT INTO "run_row" VALUES('rrow_tsz2i5tszcrmremq_00000001',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_yzf2uvqjfcgsoghq_1',1,'run_tsz2i5tszcrmremq');
INSERT INTO "run_row" VALUES('rrow_diibjt3tjbrmluju_00000000',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','drow_gwq63z72p52d2udt_0',0,'run_diibjt3tjbrmluju');
INSERT INTO "run_row" VALUES('rrow_diibjt3tjbrmluju_00000001',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','drow_gwq63z72p52d2udt_1',1,'run_diibjt3tjbrmluju');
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
INSERT INTO "scorer" VALUES('scorer_s4xxxnm7to6l54mk','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.344597+00:00','mentions','contains',2,'{"value":"bodymarker7q"}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_vcewoygtqbzfyou5','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.370223+00:00','kind','judge',1,'{"rubric":"Is it kind? bodymarker7q"}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_a2keuxh66wcuvi5y','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.378202+00:00','overtime','rule',1,'{"rule":"Overtime","pinned":{"rule_id":"rule_z6xmscautvhywndg","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null}}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_dvhbodwzxsdwvhlr','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.386058+00:00','remote','remote',1,'{"endpoint":"grader"}',NULL,NULL);
CREATE TABLE "scorer_version" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "version" INT NOT NULL,
    "kind" VARCHAR(64) NOT NULL,
    "config" TEXT NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "scorer_id" VARCHAR(64) NOT NULL REFERENCES "scorer" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_scorer_vers_scorer__85dcd0" UNIQUE ("scorer_id", "version")
);
INSERT INTO "scorer_version" VALUES('sver_nvcqtxlyfo5nnpnb',1,'contains','{"value":"old bodymarker7q"}','2026-12-26 07:19:02.345405+00:00','scorer_s4xxxnm7to6l54mk');
INSERT INTO "scorer_version" VALUES('sver_oxycouqyu5bbi4ev',2,'contains','{"value":"bodymarker7q"}','2026-12-26 07:19:02.355173+00:00','scorer_s4xxxnm7to6l54mk');
INSERT INTO "scorer_version" VALUES('sver_2agjik6oyvjw3ebk',1,'judge','{"rubric":"Is it kind? bodymarker7q"}','2026-12-26 07:19:02.370533+00:00','scorer_vcewoygtqbzfyou5');
INSERT INTO "scorer_version" VALUES('sver_vo2jrvnscjnlloiw',1,'rule','{"rule":"Overtime","pinned":{"rule_id":"rule_z6xmscautvhywndg","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null}}','2026-12-26 07:19:02.378460+00:00','scorer_a2keuxh66wcuvi5y');
INSERT INTO "scorer_version" VALUES('sver_umfdc2hckkbvu5os',1,'remote','{"endpoint":"grader"}','2026-12-26 07:19:02.386392+00:00','scorer_dvhbodwzxsdwvhlr');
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
INSERT INTO "snapshot" VALUES('snap_uxahwxw23l6hdyz3','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.728386+00:00','Triage',NULL,3,2,14845,'2026-12-26 07:19:03.452344+00:00');
INSERT INTO "snapshot" VALUES('snap_42lophjfitkrqebl','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.932857+00:00','Snapshot','snap_uxahwxw23l6hdyz3',1,1,183,'2026-12-26 07:19:03.457581+00:00');
CREATE TABLE "snapshot_content" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "payload" TEXT NOT NULL,
    "snapshot_id" VARCHAR(64) NOT NULL REFERENCES "snapshot" ("id") ON DELETE CASCADE
);
INSERT INTO "snapshot_content" VALUES('snap_uxahwxw23l6hdyz3','{"format":"proofboard.snapshot/1","name":"Triage","board":{"id":"board_ti5q64ekd2ng2jpd","column_count":3,"row_count":2},"columns":[{"letter":"A","name":"Prompt 1","kind":"PROMPT","provider_id":"prov_6vezlem2u5rys43r","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}},"extract":null,"output":null,"target_id":null,"provider_name":"lab","target_name":null},{"letter":"B","name":"Recorded 1","kind":"RECORDED","provider_id":null,"model":null,"messages":[],"params":{},"tools":null,"response_format":null,"extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}","target_id":null,"provider_name":null,"target_name":null},{"letter":"C","name":"Target 1","kind":"TARGET","provider_id":null,"model":null,"messages":[],"params":{},"tools":null,"response_format":null,"extract":null,"output":null,"target_id":"endp_pgld46vyqjyihhfq","provider_name":null,"target_name":"app"}],"rows":[{"index":0,"input":{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"},"expected_output":"answer bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}},{"index":1,"input":{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"},"expected_output":"answer bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}}],"scorers":[{"id":"scorer_s4xxxnm7to6l54mk","name":"mentions","kind":"contains","version":2,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_vcewoygtqbzfyou5","name":"kind","kind":"judge","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_a2keuxh66wcuvi5y","name":"overtime","kind":"rule","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_dvhbodwzxsdwvhlr","name":"remote","kind":"remote","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true}],"results":[{"row":0,"column":0,"repeat":0,"status":"DONE","stale":false,"output":"answer bodymarker7q Bearer [redacted]","reasoning":"bodymarker7q Bearer [redacted]","tool_calls":[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}],"trials":null,"model":"small","finish_reason":"TOOL_CALLS","usage":{"input_tokens":11,"output_tokens":8,"estimated":false},"cost":"0.0000297","latency_ms":6,"error":null,"scores":[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0001309","latency_ms":8,"error":null},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0002552","latency_ms":7,"error":null},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":5,"error":null}]},{"row":0,"column":1,"repeat":0,"status":"DONE","stale":false,"output":"recorded bodymarker7q","reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":null,"scores":[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0001287","latency_ms":5,"error":null},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.000253","latency_ms":7,"error":null},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":5,"error":null}]},{"row":0,"column":2,"repeat":0,"status":"DONE","stale":false,"output":"answer bodymarker7q [redacted]","reasoning":null,"tool_calls":[],"trials":[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":5,"error":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":4,"error":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":5,"error":null}],"model":null,"finish_reason":"STOP","usage":null,"cost":"0.0033","latency_ms":5,"error":null,"scores":[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it.","model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","cost":"0.0003894","latency_ms":21,"error":null},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","cost":"0.0007623","latency_ms":17,"error":null},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":6,"error":null}]},{"row":1,"column":0,"repeat":0,"status":"FAILED","stale":false,"output":null,"reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]"},"scores":[]},{"row":1,"column":1,"repeat":0,"status":"DONE","stale":false,"output":"recorded bodymarker7q","reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":null,"scores":[{"scorer_id":"scorer_s4xxxnm7to6l54mk","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_vcewoygtqbzfyou5","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","value":null,"passed":null,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]"}},{"scorer_id":"scorer_a2keuxh66wcuvi5y","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.000253","latency_ms":7,"error":null},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","value":null,"passed":null,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}}]},{"row":1,"column":2,"repeat":0,"status":"FAILED","stale":false,"output":null,"reasoning":null,"tool_calls":[],"trials":[{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}},{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}},{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}}],"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"},"scores":[]}],"summaries":[{"column":0,"is_baseline":true,"done":1,"failed":1,"skipped":0,"mean_latency_ms":6,"verdict":null,"usage":{"input_tokens":11,"output_tokens":8,"estimated":false},"cost":"0.0000297","judge_cost":null,"metrics":[{"scorer_id":"scorer_s4xxxnm7to6l54mk","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_vcewoygtqbzfyou5","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_a2keuxh66wcuvi5y","n":1,"unscored":1,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.7934506856227626},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[]},{"column":1,"is_baseline":false,"done":2,"failed":0,"skipped":0,"mean_latency_ms":null,"verdict":"There is no clear winner between A and B: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out.","usage":{"input_tokens":0,"output_tokens":0,"estimated":false},"cost":null,"judge_cost":null,"metrics":[{"scorer_id":"scorer_s4xxxnm7to6l54mk","n":2,"unscored":0,"unstable":0,"failures":0,"mean":1.0,"low":0.34238022750665315,"high":1.0},{"scorer_id":"scorer_vcewoygtqbzfyou5","n":1,"unscored":1,"unstable":0,"failures":1,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_a2keuxh66wcuvi5y","n":2,"unscored":0,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.6576197724933469},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","n":1,"unscored":1,"unstable":0,"failures":1,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[{"scorer_id":"scorer_s4xxxnm7to6l54mk","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and B: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_vcewoygtqbzfyou5","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and B: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_a2keuxh66wcuvi5y","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and B: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and B: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."}]},{"column":2,"is_baseline":false,"done":1,"failed":1,"skipped":0,"mean_latency_ms":5,"verdict":"There is no clear winner between A and C: C is level with A (-83 to +83), at 111 times the cost and 0.83 times the latency; more rows could still show a difference; 1 row was left out.","usage":{"input_tokens":0,"output_tokens":0,"estimated":false},"cost":"0.0033","judge_cost":null,"metrics":[{"scorer_id":"scorer_s4xxxnm7to6l54mk","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_vcewoygtqbzfyou5","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_a2keuxh66wcuvi5y","n":1,"unscored":1,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.7934506856227626},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[{"scorer_id":"scorer_s4xxxnm7to6l54mk","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and C: C is level with A (-83 to +83), at 111 times the cost and 0.83 times the latency; more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_vcewoygtqbzfyou5","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and C: C is level with A (-83 to +83), at 111 times the cost and 0.83 times the latency; more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_a2keuxh66wcuvi5y","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and C: C is level with A (-83 to +83), at 111 times the cost and 0.83 times the latency; more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_dvhbodwzxsdwvhlr","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner between A and C: C is level with A (-83 to +83), at 111 times the cost and 0.83 times the latency; more rows could still show a difference; 1 row was left out."}]}]}','snap_uxahwxw23l6hdyz3');
INSERT INTO "snapshot_content" VALUES('snap_42lophjfitkrqebl','{"columns":[{"messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}]}],"rows":[{"input":"bodymarker7q"}],"results":["bodymarker7q"]}','snap_42lophjfitkrqebl');
CREATE TABLE "snapshot_lineage" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "snapshot_id" VARCHAR(64) NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "snapshot_lineage" VALUES('board_ti5q64ekd2ng2jpd','snap_uxahwxw23l6hdyz3','board_ti5q64ekd2ng2jpd');
CREATE TABLE "store_value" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "value" TEXT NOT NULL
);
INSERT INTO "store_value" VALUES('secret_key_proof','gAAAAABrL2pl18Gppw4tK3_wRszDe8yYptBbJjPD9AtocIzPDS7jtCzpa4wQiaX9zz8T-yBNTgGfvvm6vaLOHg1oEBsNolf_aFzpWDzKYN_WQQ5c03pKYwU=');
CREATE TABLE "suite" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "version_count" INT NOT NULL,
    "updated_at" TIMESTAMP NOT NULL
);
INSERT INTO "suite" VALUES('suite_tim77zbz3ukezsur','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.777102+00:00','Release',1,'2026-12-26 07:19:02.788255+00:00');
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
INSERT INTO "suite_version" VALUES('suitever_g6br6oeggbwnso5l','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.778819+00:00',2,1,'review','dataset_3uada5obsmdhvohe','Tickets','dver_br4zhgnk52opy3pu',1,NULL,0.0,0.95,1000000,'{"scorer_s4xxxnm7to6l54mk":null,"scorer_vcewoygtqbzfyou5":null}','[{"id":"scorer_s4xxxnm7to6l54mk","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_vcewoygtqbzfyou5","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_6vezlem2u5rys43r","model":"small"}]','suite_tim77zbz3ukezsur');
CREATE TABLE "tool" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "definition" TEXT NOT NULL
);
INSERT INTO "tool" VALUES('tool_ltkznvuuu7ympeur','org_vnkuwxll4vdt5rsn','2026-12-26 07:19:02.062545+00:00','look_up','{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}');
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'models','0001_initial','2026-12-26 07:19:01.153139+00:00');
CREATE TABLE "trace_text" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "content" TEXT NOT NULL,
    "trace_id" VARCHAR(64) NOT NULL REFERENCES "recorded_trace" ("id") ON DELETE CASCADE
);
INSERT INTO "trace_text" VALUES('trace_qkmgpnsgzfoz2wfr','{"messages":[{"role":"user","content":"bodymarker7q","name":"bodymarker7q"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}},"output":"bodymarker7q","reasoning":"bodymarker7q","tool_calls":[{"name":"bodymarker7q","arguments":"bodymarker7q"}],"error_message":null,"expected_output":"bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}}','trace_qkmgpnsgzfoz2wfr');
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
