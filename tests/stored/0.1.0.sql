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
INSERT INTO "api_key" VALUES('key_k24ayhifngpnaq4z','org_un5g2tv5zpfiyljk','2026-12-25 21:43:49.749948+00:00','PROOFBOARD_ADMIN_KEY','admin','cd1cab9ff915b514d681a468de582f216dacd5e0b48553a10fd4465fc7606016',1,NULL);
INSERT INTO "api_key" VALUES('key_5srngqrobzeyq3th','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.547730+00:00','wall','dashboard','cfcd344941507faf4fc99fb966175fe4b054896932d659b4e5da704964698a09',0,NULL);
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
INSERT INTO "board" VALUES('board_mpcfczmv6oulrks5','org_un5g2tv5zpfiyljk','2026-12-25 21:43:53.786217+00:00','Triage',1,1,NULL,'2026-12-25 21:43:53.786052+00:00');
INSERT INTO "board" VALUES('board_pmoj57l6q32jr5wx','org_un5g2tv5zpfiyljk','2026-12-25 21:43:54.731898+00:00','Endless',1,0,NULL,'2026-12-25 21:43:54.731715+00:00');
CREATE TABLE "board_column" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "name" TEXT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "config" TEXT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "board_column" VALUES('col_2esh4fl3snpk2yew',0,'Prompt 1','7b1393e9da7315ad761350042fd24ff0','{"kind":"PROMPT","provider_id":"prov_cow6ec37akatkcmd","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}}','board_mpcfczmv6oulrks5');
INSERT INTO "board_column" VALUES('col_wr7gkwm6tor2ilac',1,'Recorded 1','e145ffa902290f136f55604fb9af4df2','{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"}','board_mpcfczmv6oulrks5');
INSERT INTO "board_column" VALUES('col_q27so3im5itazckj',2,'Target 1','06e872ae458ebfd3fa4823f2b0921c23','{"kind":"TARGET","target_id":"endp_kn7bxj2b76oy7fs6"}','board_mpcfczmv6oulrks5');
INSERT INTO "board_column" VALUES('col_cop6lljo7mafewmt',0,'Prompt 1','b8931cddb8c3061787fb5e41fcea2f86','{"kind":"PROMPT","model":"endless","messages":[{"role":"user","content":"{{input}}"}]}','board_pmoj57l6q32jr5wx');
CREATE TABLE "board_row" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "expected_output" TEXT,
    "metadata" TEXT,
    "input" TEXT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "board_row" VALUES('row_mjsvednnxot4zbzy_0',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','board_mpcfczmv6oulrks5');
INSERT INTO "board_row" VALUES('row_mjsvednnxot4zbzy_1',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','board_mpcfczmv6oulrks5');
INSERT INTO "board_row" VALUES('row_zekqmrbqpw65e4q7_0',0,'142ca1b3e948698e9b06fac64462edae',NULL,NULL,'"go"','board_pmoj57l6q32jr5wx');
CREATE TABLE "board_scorer" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "position" INT NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE,
    "scorer_id" VARCHAR(64) NOT NULL REFERENCES "scorer" ("id") ON DELETE CASCADE
);
INSERT INTO "board_scorer" VALUES('link_2ibgszfec62vudy3',0,'board_mpcfczmv6oulrks5','scorer_56kz22cpg4a6jkpc');
INSERT INTO "board_scorer" VALUES('link_g22hyvmon62v34zq',1,'board_mpcfczmv6oulrks5','scorer_6ci3dufyh7rhbhdk');
INSERT INTO "board_scorer" VALUES('link_czu7ytxofqwlrydl',2,'board_mpcfczmv6oulrks5','scorer_r2nrfbtocye6u3jt');
INSERT INTO "board_scorer" VALUES('link_qagtzu6e2sla4rnh',3,'board_mpcfczmv6oulrks5','scorer_crrcdtwfnoir7nem');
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
INSERT INTO "cell" VALUES('cell_2sf2ypkxl2cqafkk_00000000',0,0,0,0,'DONE',2,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'bb98306430f6084247fa29912ea8efb1','51d3d51f3150ca018d51e15453afc64a','small','STOP',206,11,0,0,0,250800,18,12,1.7982350330220551491e+09,NULL,NULL,NULL,NULL,'{"cases":[{"name":"new 0","sample_input":"cell_2sf2ypkxl2cqafkk_00000000 bodymarker7q","input_type":"FACTS","expected_verdict":"DENY"}]}',NULL,NULL,'run_2sf2ypkxl2cqafkk');
INSERT INTO "cell" VALUES('cell_k5drinq2ui5vfwhr_00000000',0,0,0,0,'DONE',4,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'6b5fed6c32411de2b13e0b67f5d63f91','e80e5e41ed546554f8f85c6a9c39f939','small','STOP',239,19,0,0,0,304700,23,23,1.79823503336868071558e+09,NULL,NULL,'[{"scorer_id":"scorer_rule_verdict","scorer_name":"expected verdict","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]"}]',NULL,'{"verdict":"DENY","confidence":0.9,"reasoning":"bodymarker7q Bearer [redacted]","issue_description":"bodymarker7q","fix_suggestion":"bodymarker7q","locations":[{"file_path":"bodymarker7q","start_line":1,"end_line":1}]}',NULL,NULL,'run_k5drinq2ui5vfwhr');
INSERT INTO "cell" VALUES('cell_k5drinq2ui5vfwhr_00000001',1,0,1,0,'FAILED',6,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823503339027452466e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_k5drinq2ui5vfwhr');
INSERT INTO "cell" VALUES('cell_k5drinq2ui5vfwhr_00000002',2,0,2,0,'DONE',5,2,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'7c4519ecf6dc94a00aafbbba86fb3e14','f85fd7e513050f0f9283b313feefbb4d','small','STOP',192,19,0,0,0,253000,18,18,1.79823503336868071558e+09,NULL,NULL,'[{"scorer_id":"scorer_rule_verdict","scorer_name":"expected verdict","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]"}]',NULL,'{"verdict":"DENY","confidence":0.9,"reasoning":"bodymarker7q Bearer [redacted]","issue_description":"bodymarker7q","fix_suggestion":"bodymarker7q","locations":[]}',NULL,NULL,'run_k5drinq2ui5vfwhr');
INSERT INTO "cell" VALUES('cell_j7jswc6cfgg4e5ur_00000000',0,0,0,0,'DONE',13,1,'',5,'CALL',NULL,0,0,'board_mpcfczmv6oulrks5','col_2esh4fl3snpk2yew','row_mjsvednnxot4zbzy_0',NULL,'e36f8bcde7e7cae1f6d75ebfd07ae490','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,15,13,1.79823503424664425847e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":107,"output_tokens":6,"usage_estimated":false,"cost_nanos":130900,"latency_ms":18,"digest":"f8d22edb430c235e0528a72f84bf3f46"},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":194,"output_tokens":19,"usage_estimated":false,"cost_nanos":255200,"latency_ms":25,"digest":"5af27896446d864224e10efb7b9ec8f6"},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":17,"digest":"7beeaf8840505cb2431db63d88285905"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_j7jswc6cfgg4e5ur');
INSERT INTO "cell" VALUES('cell_j7jswc6cfgg4e5ur_00000001',1,1,0,0,'DONE',11,1,'',5,'ROW',NULL,0,0,'board_mpcfczmv6oulrks5','col_wr7gkwm6tor2ilac','row_mjsvednnxot4zbzy_0',NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823503415506124498e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":105,"output_tokens":6,"usage_estimated":false,"cost_nanos":128700,"latency_ms":18,"digest":"a8d00d4fd1998096d6b639fc721f1dc4"},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":17,"digest":"64e0b616c70907becf748f33b372d0f6"},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":12,"digest":"74faf20ad56315a5767118ebe0f4c366"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_j7jswc6cfgg4e5ur');
INSERT INTO "cell" VALUES('cell_j7jswc6cfgg4e5ur_00000002',2,2,0,0,'DONE',14,1,'',5,'CALL',NULL,0,0,'board_mpcfczmv6oulrks5','col_q27so3im5itazckj','row_mjsvednnxot4zbzy_0',NULL,NULL,'a5c6f0baac96c59843a4e77a4d5dd990',NULL,'STOP',NULL,NULL,NULL,NULL,NULL,3300000,9,9,1.79823503424664425847e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it."},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":318,"output_tokens":18,"usage_estimated":false,"cost_nanos":389400,"latency_ms":61,"digest":"effde5ce8bd96821691c5f671ce86c67"},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":579,"output_tokens":57,"usage_estimated":false,"cost_nanos":762300,"latency_ms":34,"digest":"8d071b3b7b06e890e25e1345717527c3"},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":21,"digest":"adcdc2406428d6536a015a568a92eee4"}]',NULL,'answer bodymarker7q [redacted]',NULL,'[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":14,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":20,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":9,"cost_nanos":1100000,"error_code":null,"error_message":null}]','run_j7jswc6cfgg4e5ur');
INSERT INTO "cell" VALUES('cell_j7jswc6cfgg4e5ur_00000003',3,0,1,0,'FAILED',7,0,'',5,'CALL',NULL,0,0,'board_mpcfczmv6oulrks5','col_2esh4fl3snpk2yew','row_mjsvednnxot4zbzy_1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823503424664425847e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_j7jswc6cfgg4e5ur');
INSERT INTO "cell" VALUES('cell_j7jswc6cfgg4e5ur_00000004',4,1,1,0,'DONE',12,0,'',5,'ROW',NULL,0,0,'board_mpcfczmv6oulrks5','col_wr7gkwm6tor2ilac','row_mjsvednnxot4zbzy_1',NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823503415506124498e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]","digest":"c3521b7f4a69b5429cda8c0738da0684"},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":23,"digest":"64e0b616c70907becf748f33b372d0f6"},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]","digest":"d7dfd2268805483909ff0e2acaf39ca1"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_j7jswc6cfgg4e5ur');
INSERT INTO "cell" VALUES('cell_j7jswc6cfgg4e5ur_00000005',5,2,1,0,'FAILED',9,0,'',5,'CALL',NULL,0,0,'board_mpcfczmv6oulrks5','col_q27so3im5itazckj','row_mjsvednnxot4zbzy_1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823503424664425847e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q [redacted]',NULL,NULL,NULL,NULL,'[{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"}]','run_j7jswc6cfgg4e5ur');
INSERT INTO "cell" VALUES('cell_qu2i6ro2classya2_00000000',0,0,0,0,'DONE',1,1,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,'e36f8bcde7e7cae1f6d75ebfd07ae490','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,15,13,1.79823503424664425847e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":107,"output_tokens":6,"usage_estimated":false,"cost_nanos":130900,"latency_ms":18,"digest":"f8d22edb430c235e0528a72f84bf3f46"},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":194,"output_tokens":19,"usage_estimated":false,"cost_nanos":255200,"latency_ms":25,"digest":"5af27896446d864224e10efb7b9ec8f6"},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":17,"digest":"7beeaf8840505cb2431db63d88285905"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_qu2i6ro2classya2');
INSERT INTO "cell" VALUES('cell_qu2i6ro2classya2_00000003',3,0,1,0,'FAILED',4,0,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823503424664425847e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]',NULL,NULL,NULL,NULL,NULL,'run_qu2i6ro2classya2');
INSERT INTO "cell" VALUES('cell_qu2i6ro2classya2_00000001',1,1,0,0,'DONE',2,1,'',5,'ROW',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823503415506124498e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":105,"output_tokens":6,"usage_estimated":false,"cost_nanos":128700,"latency_ms":18,"digest":"a8d00d4fd1998096d6b639fc721f1dc4"},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":17,"digest":"64e0b616c70907becf748f33b372d0f6"},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":12,"digest":"74faf20ad56315a5767118ebe0f4c366"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_qu2i6ro2classya2');
INSERT INTO "cell" VALUES('cell_qu2i6ro2classya2_00000004',4,1,1,0,'DONE',5,0,'',5,'ROW',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'7ed029a3e08cbd821ce51c9433a77c7a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823503415506124498e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]","digest":"c3521b7f4a69b5429cda8c0738da0684"},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":192,"output_tokens":19,"usage_estimated":false,"cost_nanos":253000,"latency_ms":23,"digest":"64e0b616c70907becf748f33b372d0f6"},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]","digest":"d7dfd2268805483909ff0e2acaf39ca1"}]',NULL,'recorded bodymarker7q',NULL,NULL,'run_qu2i6ro2classya2');
INSERT INTO "cell" VALUES('cell_qu2i6ro2classya2_00000002',2,2,0,0,'DONE',3,1,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,'a5c6f0baac96c59843a4e77a4d5dd990',NULL,'STOP',NULL,NULL,NULL,NULL,NULL,3300000,9,9,1.79823503424664425847e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it."},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":318,"output_tokens":18,"usage_estimated":false,"cost_nanos":389400,"latency_ms":61,"digest":"effde5ce8bd96821691c5f671ce86c67"},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","input_tokens":579,"output_tokens":57,"usage_estimated":false,"cost_nanos":762300,"latency_ms":34,"digest":"8d071b3b7b06e890e25e1345717527c3"},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","input_tokens":0,"output_tokens":0,"usage_estimated":true,"latency_ms":21,"digest":"adcdc2406428d6536a015a568a92eee4"}]',NULL,'answer bodymarker7q [redacted]',NULL,'[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":14,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":20,"cost_nanos":1100000,"error_code":null,"error_message":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":9,"cost_nanos":1100000,"error_code":null,"error_message":null}]','run_qu2i6ro2classya2');
INSERT INTO "cell" VALUES('cell_qu2i6ro2classya2_00000005',5,2,1,0,'FAILED',6,0,'',5,'KEPT',NULL,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79823503424664425847e+09,'BAD_REQUEST','The server answered 400: Refused: bodymarker7q [redacted]',NULL,NULL,NULL,NULL,'[{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"},{"condition":"calm","output":null,"latency_ms":null,"cost_nanos":null,"error_code":"BAD_REQUEST","error_message":"The server answered 400: Refused: bodymarker7q [redacted]"}]','run_qu2i6ro2classya2');
INSERT INTO "cell" VALUES('cell_fvabyce3npp4jdih_00000000',0,0,0,0,'DONE',11,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'168d2179e4fa005ede3907e1fd0d504e','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,39,39,1.79823503571999430659e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":40,"digest":"9246535d99b99c2dfe8c53c02d8e9675"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_fvabyce3npp4jdih');
INSERT INTO "cell" VALUES('cell_fvabyce3npp4jdih_00000001',1,1,0,0,'DONE',12,1,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'64ffd7c40fe954d3bd9ace3905c0f579','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',5,8,0,3,0,23100,26,26,1.79823503571999430659e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":29,"digest":"9246535d99b99c2dfe8c53c02d8e9675"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_fvabyce3npp4jdih');
INSERT INTO "cell" VALUES('cell_fvabyce3npp4jdih_00000002',2,0,1,0,'DONE',9,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'2652a9e8cf2f03969294518b9bf48377','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',11,8,0,3,0,29700,30,30,1.79823503561895704271e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":7,"digest":"01d6888244183367a9be76ca7e4da7f4"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_fvabyce3npp4jdih');
INSERT INTO "cell" VALUES('cell_fvabyce3npp4jdih_00000003',3,1,1,0,'DONE',10,0,'',5,'CALL',NULL,0,0,NULL,NULL,NULL,NULL,'c7111f7542da004ac14b38130db05ac1','b43a7bf60bea594727e41a70487271c6','small','TOOL_CALLS',5,8,0,3,0,23100,38,38,1.79823503571999430659e+09,NULL,NULL,'[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","input_tokens":110,"output_tokens":6,"usage_estimated":false,"cost_nanos":134200,"latency_ms":41,"digest":"01d6888244183367a9be76ca7e4da7f4"}]','[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}]','answer bodymarker7q Bearer [redacted]','bodymarker7q Bearer [redacted]',NULL,'run_fvabyce3npp4jdih');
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
INSERT INTO "custom_role" VALUES('role_r5kww3ayvw5wbaza','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.347609+00:00','auditor','["playground.get"]');
CREATE TABLE "dataset" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "row_count" INT NOT NULL,
    "name" TEXT NOT NULL,
    "version_count" INT NOT NULL,
    "updated_at" TIMESTAMP NOT NULL
);
INSERT INTO "dataset" VALUES('dataset_mloj3cg32vmzp4oo','org_un5g2tv5zpfiyljk','2026-12-25 21:43:54.953463+00:00',2,'Tickets',1,'2026-12-25 21:43:55.061100+00:00');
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
INSERT INTO "dataset_row" VALUES('drow_moex6ngctcmjstia_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dataset_mloj3cg32vmzp4oo','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_qsq3d5jxpdqs2foo_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dataset_mloj3cg32vmzp4oo',NULL,'playground','cell_j7jswc6cfgg4e5ur_00000000');
INSERT INTO "dataset_row" VALUES('drow_z6o6nksi7dmhjj4z_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dver_eqwtiwuyuqrpjkgd','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_z6o6nksi7dmhjj4z_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','dver_eqwtiwuyuqrpjkgd',NULL,'playground','cell_j7jswc6cfgg4e5ur_00000000');
INSERT INTO "dataset_row" VALUES('drow_d3f2kqlhpnh4loa2_0',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','suitever_apntbhpu5audcp6j','train','manual',NULL);
INSERT INTO "dataset_row" VALUES('drow_d3f2kqlhpnh4loa2_1',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','suitever_apntbhpu5audcp6j',NULL,'playground','cell_j7jswc6cfgg4e5ur_00000000');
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
INSERT INTO "dataset_version" VALUES('dver_eqwtiwuyuqrpjkgd','org_un5g2tv5zpfiyljk','2026-12-25 21:43:55.062096+00:00',2,1,NULL,NULL,'dataset_mloj3cg32vmzp4oo');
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
INSERT INTO "endpoint" VALUES('endp_kn7bxj2b76oy7fs6','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.627195+00:00','app','TARGET','https://provider.invalid/endpoint','gAAAAABrLuOYW_OFQ0zp8fi0j_A3aqgFMpZtxWj-Q2NaPaAtsidR2kRRtCrqenpPxA4L6j48v7sOvLv8DWLkfru-c3d6QdnhxNs77I8vhiE8jP4Oruf4rSHcsZB6HkTbFWWGUNqBiNs4vWzDIdLDQfzs1ifh_TwAmA==',4,1000000,'{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"}','reply','[{"name":"calm","values":{"tone":"bodymarker7q"}}]');
INSERT INTO "endpoint" VALUES('endp_rhsdnjji6fepx547','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.659618+00:00','grader','SCORER','https://provider.invalid/endpoint/score','gAAAAABrLuOYxVPt_Q2irpG8PvfvAwjDGvNx1p1KSZyYfoV5GBxn2VRNDB7A7SzXN-zpUfb65aYXYn7CuyKSIlSP2A5n0H-R_u087GgeeBLAXOYqahALJA_6yqfxybYDOiHPH4r3G2UL2eS1uACuAG7sYaISQ_YZ9g==',4,NULL,NULL,NULL,NULL);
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
INSERT INTO "experiment" VALUES('exp_mqt2wfyq3n527j2i','org_un5g2tv5zpfiyljk','2026-12-25 21:43:54.673316+00:00',2,'Triage: Target 1','exp_ssrxb2mvxlrtzh6p','board_mpcfczmv6oulrks5',NULL,NULL,'Triage','3f6d23d8b8a097861e0c44266e78f845','81c35daa9a3f0eb35f3b3243e118c2cf','independently_observed','[{"id":"scorer_56kz22cpg4a6jkpc","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_6ci3dufyh7rhbhdk","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_cow6ec37akatkcmd","model":"small"},{"id":"scorer_r2nrfbtocye6u3jt","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_7b5mghihcqhs36z6","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_cow6ec37akatkcmd","model":"small"},{"id":"scorer_crrcdtwfnoir7nem","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_rhsdnjji6fepx547","model":""}]','run_qu2i6ro2classya2');
INSERT INTO "experiment" VALUES('exp_wyvm2utd67epqusu','org_un5g2tv5zpfiyljk','2026-12-25 21:43:54.673893+00:00',1,'Triage: Recorded 1','exp_ssrxb2mvxlrtzh6p','board_mpcfczmv6oulrks5',NULL,NULL,'Triage','7e3cb0d88922953bb2dafd1f2655baaa','81c35daa9a3f0eb35f3b3243e118c2cf','self_reported','[{"id":"scorer_56kz22cpg4a6jkpc","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_6ci3dufyh7rhbhdk","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_cow6ec37akatkcmd","model":"small"},{"id":"scorer_r2nrfbtocye6u3jt","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_7b5mghihcqhs36z6","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_cow6ec37akatkcmd","model":"small"},{"id":"scorer_crrcdtwfnoir7nem","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_rhsdnjji6fepx547","model":""}]','run_qu2i6ro2classya2');
INSERT INTO "experiment" VALUES('exp_ssrxb2mvxlrtzh6p','org_un5g2tv5zpfiyljk','2026-12-25 21:43:54.674274+00:00',0,'Triage: Prompt 1',NULL,'board_mpcfczmv6oulrks5',NULL,NULL,'Triage','81c35daa9a3f0eb35f3b3243e118c2cf',NULL,'independently_observed','[{"id":"scorer_56kz22cpg4a6jkpc","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_6ci3dufyh7rhbhdk","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_cow6ec37akatkcmd","model":"small"},{"id":"scorer_r2nrfbtocye6u3jt","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_7b5mghihcqhs36z6","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_cow6ec37akatkcmd","model":"small"},{"id":"scorer_crrcdtwfnoir7nem","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_rhsdnjji6fepx547","model":""}]','run_qu2i6ro2classya2');
INSERT INTO "experiment" VALUES('exp_n4fullyyhe2yfckj','org_un5g2tv5zpfiyljk','2026-12-25 21:43:55.347582+00:00',1,'Release v1: Variant 2','exp_nymo3x5xhzsblhoq',NULL,'suite_zkkavc4chqkn27n3','suitever_apntbhpu5audcp6j','Release v1',NULL,NULL,'independently_observed','[{"id":"scorer_56kz22cpg4a6jkpc","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_6ci3dufyh7rhbhdk","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_cow6ec37akatkcmd","model":"small"}]','run_fvabyce3npp4jdih');
INSERT INTO "experiment" VALUES('exp_nymo3x5xhzsblhoq','org_un5g2tv5zpfiyljk','2026-12-25 21:43:55.347921+00:00',0,'Release v1: Variant 1',NULL,NULL,'suite_zkkavc4chqkn27n3','suitever_apntbhpu5audcp6j','Release v1',NULL,NULL,'independently_observed','[{"id":"scorer_56kz22cpg4a6jkpc","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_6ci3dufyh7rhbhdk","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_cow6ec37akatkcmd","model":"small"}]','run_fvabyce3npp4jdih');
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
INSERT INTO "ledger_entry" VALUES('cell_2sf2ypkxl2cqafkk_00000000','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_2sf2ypkxl2cqafkk','prov_cow6ec37akatkcmd','small','MODEL',206,11,0,228000,250800);
INSERT INTO "ledger_entry" VALUES('cell_k5drinq2ui5vfwhr_00000000','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_k5drinq2ui5vfwhr','prov_cow6ec37akatkcmd','small','MODEL',239,19,0,277000,304700);
INSERT INTO "ledger_entry" VALUES('cell_k5drinq2ui5vfwhr_00000002','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_k5drinq2ui5vfwhr','prov_cow6ec37akatkcmd','small','MODEL',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000000','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','endp_kn7bxj2b76oy7fs6',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_2','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','endp_kn7bxj2b76oy7fs6',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_3','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','endp_kn7bxj2b76oy7fs6',NULL,'TARGET',0,0,1,1000000,1100000);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000001_judge','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',105,6,0,117000,128700);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000001_judge_2','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000001_judge_3','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','endp_rhsdnjji6fepx547',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000004_judge_3','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',192,19,0,230000,253000);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000000_judge','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',107,6,0,119000,130900);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000000_judge_2','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',194,19,0,232000,255200);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000000_judge_3','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','endp_rhsdnjji6fepx547',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_judge','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_judge_2','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_judge_3','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',106,6,0,118000,129800);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_judge_4','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_judge_5','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_judge_6','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','prov_cow6ec37akatkcmd','small','JUDGE',193,19,0,231000,254100);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_judge_7','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','endp_rhsdnjji6fepx547',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_judge_8','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','endp_rhsdnjji6fepx547',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_j7jswc6cfgg4e5ur_00000002_judge_9','org_un5g2tv5zpfiyljk','2026-12-25','board_mpcfczmv6oulrks5','run_j7jswc6cfgg4e5ur','endp_rhsdnjji6fepx547',NULL,'JUDGE',0,0,1,NULL,NULL);
INSERT INTO "ledger_entry" VALUES('cell_fvabyce3npp4jdih_00000002','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_fvabyce3npp4jdih','prov_cow6ec37akatkcmd','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_fvabyce3npp4jdih_00000003','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_fvabyce3npp4jdih','prov_cow6ec37akatkcmd','small','MODEL',5,8,0,21000,23100);
INSERT INTO "ledger_entry" VALUES('cell_fvabyce3npp4jdih_00000000','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_fvabyce3npp4jdih','prov_cow6ec37akatkcmd','small','MODEL',11,8,0,27000,29700);
INSERT INTO "ledger_entry" VALUES('cell_fvabyce3npp4jdih_00000001','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_fvabyce3npp4jdih','prov_cow6ec37akatkcmd','small','MODEL',5,8,0,21000,23100);
INSERT INTO "ledger_entry" VALUES('cell_fvabyce3npp4jdih_00000002_judge','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_fvabyce3npp4jdih','prov_cow6ec37akatkcmd','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_fvabyce3npp4jdih_00000003_judge','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_fvabyce3npp4jdih','prov_cow6ec37akatkcmd','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_fvabyce3npp4jdih_00000000_judge','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_fvabyce3npp4jdih','prov_cow6ec37akatkcmd','small','JUDGE',110,6,0,122000,134200);
INSERT INTO "ledger_entry" VALUES('cell_fvabyce3npp4jdih_00000001_judge','org_un5g2tv5zpfiyljk','2026-12-25',NULL,'run_fvabyce3npp4jdih','prov_cow6ec37akatkcmd','small','JUDGE',110,6,0,122000,134200);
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
INSERT INTO "organization" VALUES('org_un5g2tv5zpfiyljk','default',1000,99993046900,'prov_cow6ec37akatkcmd',1,'FULL','2026-12-25 21:43:49.676273+00:00');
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
INSERT INTO "provider" VALUES('prov_cow6ec37akatkcmd','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.401785+00:00','lab','openai','STORED',NULL,'https://provider.invalid/v1','gAAAAABrLuOYJsat557blUepd0c4tvoTLBPV6DjZxmH-KsCcG2p9uL9v60x8mJNB54vFOJ21cs4a0J3A8vES5-dYCOG8i2SEm9xLlEpcaZu8ufqlnwaX7ZU=','small',8,'{"small":{"input":1,"output":2}}',NULL,NULL,'["large","small"]');
INSERT INTO "provider" VALUES('prov_g7mrlhhi5skw7ypv','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.582951+00:00','spare','openai','STORED',NULL,'https://provider.invalid/v1','gAAAAABrLuOYXE9h4bNDVnB2LTfVvepLJYoeLZP0QnNvC3gtJVA6UbcUVzeB9hsBr3kjotULbClRUfSfzfw9hJc81SLf5b_EYw==',NULL,8,NULL,NULL,'["editor"]',NULL);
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
INSERT INTO "recorded_trace" VALUES('trace_um3yudsj323a7s5s','org_un5g2tv5zpfiyljk','2026-12-25 21:43:56.223922+00:00',1,NULL,NULL,'small',1,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "recorded_trace" VALUES('trace_p3vc36yemlaclqky','org_un5g2tv5zpfiyljk','2026-12-25 21:43:56.256114+00:00',2,NULL,NULL,'small',0,NULL,NULL,NULL,NULL,NULL,1);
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
INSERT INTO "rule" VALUES('rule_7b5mghihcqhs36z6','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.733464+00:00','Overtime','Overtime must not exceed 45 hours.','MUST','MEDIUM',NULL,NULL,NULL);
INSERT INTO "rule" VALUES('rule_mfxgzvj3blrauwet','org_un5g2tv5zpfiyljk','2026-12-25 21:43:53.564381+00:00','Spare','Overtime must not exceed 45 hours.','MUST','MEDIUM',NULL,NULL,NULL);
CREATE TABLE "rule_run" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "rule_id" VARCHAR(64) NOT NULL REFERENCES "rule" ("id") ON DELETE CASCADE,
    "run_id" VARCHAR(64) NOT NULL REFERENCES "run" ("id") ON DELETE CASCADE
);
INSERT INTO "rule_run" VALUES('link_an6bw7jitvwvnwur','rule_7b5mghihcqhs36z6','run_2sf2ypkxl2cqafkk');
INSERT INTO "rule_run" VALUES('link_4rhes2uqjjcrnztc','rule_7b5mghihcqhs36z6','run_k5drinq2ui5vfwhr');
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
INSERT INTO "rule_test_case" VALUES('case_nhyjr7ck6natow74','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.772965+00:00',1,'long','CODE','DENY','c8238505304ca624cb54b3e413fc546b','WRITTEN',NULL,1,0,'DENY','658659b6a20b5b72fbab820abb300996','2026-12-25 21:43:53.251791+00:00',NULL,'bodymarker7q Bearer [redacted]','bodymarker7q','rule_7b5mghihcqhs36z6');
INSERT INTO "rule_test_case" VALUES('case_bxfmhifdpyw4r45j','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.814721+00:00',2,'broken','CODE','DENY','65604ccce52ffbf63b96f9d74ce81d4d','WRITTEN',NULL,1,0,NULL,'dd27a040660715386a8c7142c5b9094a','2026-12-25 21:43:53.251791+00:00','BAD_REQUEST','The server answered 400: Refused: bodymarker7q Bearer [redacted]','doomed bodymarker7q','rule_7b5mghihcqhs36z6');
INSERT INTO "rule_test_case" VALUES('case_55h7tefofts635dd','org_un5g2tv5zpfiyljk','2026-12-25 21:43:53.038431+00:00',3,'new 0','FACTS','DENY','a8c29614cb9b0532edc0b448ff6ec3c3','GENERATED','run_2sf2ypkxl2cqafkk',0,0,'DENY','3ebd5442da715cab6bfd1c075f0e04ab','2026-12-25 21:43:53.251791+00:00',NULL,'bodymarker7q Bearer [redacted]','cell_2sf2ypkxl2cqafkk_00000000 bodymarker7q','rule_7b5mghihcqhs36z6');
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
INSERT INTO "run" VALUES('run_2sf2ypkxl2cqafkk','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.868690+00:00','CASE_GENERATION','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,2,'2026-12-25 21:43:53.024334+00:00',1,1,1,0,1133096467,0,0,0.0,0.05,0,0,'[]',1,1,0,0,0,0,1,NULL,NULL,250800,1,0,NULL);
INSERT INTO "run" VALUES('run_k5drinq2ui5vfwhr','org_un5g2tv5zpfiyljk','2026-12-25 21:43:53.251791+00:00','RULE_TESTS','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,6,'2026-12-25 21:43:53.391164+00:00',1,3,1,0,1757166352,0,0,0.0,0.05,0,0,'[{"id":"scorer_rule_verdict","name":"expected verdict","version":1,"kind":"rule_verdict","config":{},"lane":null,"model":""}]',3,2,1,0,0,0,3,NULL,NULL,557700,2,0,NULL);
INSERT INTO "run" VALUES('run_j7jswc6cfgg4e5ur','org_un5g2tv5zpfiyljk','2026-12-25 21:43:53.933026+00:00','BOARD','COMPLETED',NULL,NULL,NULL,0,0,NULL,'endp_kn7bxj2b76oy7fs6',NULL,14,'2026-12-25 21:43:54.458931+00:00',3,2,1,0,1649881025,0,0,0.0,0.05,0,1,'[{"id":"scorer_56kz22cpg4a6jkpc","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_6ci3dufyh7rhbhdk","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_cow6ec37akatkcmd","model":"small"},{"id":"scorer_r2nrfbtocye6u3jt","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_7b5mghihcqhs36z6","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_cow6ec37akatkcmd","model":"small"},{"id":"scorer_crrcdtwfnoir7nem","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_rhsdnjji6fepx547","model":""}]',6,4,2,0,0,0,2,NULL,5000000000,5502200,15,5,'board_mpcfczmv6oulrks5');
INSERT INTO "run" VALUES('run_qu2i6ro2classya2','org_un5g2tv5zpfiyljk','2026-12-25 21:43:54.663617+00:00','EXPERIMENT','COMPLETED',NULL,NULL,NULL,0,1,NULL,NULL,NULL,6,'2026-12-25 21:43:54.659725+00:00',3,2,1,0,1649881025,0,0,0.0,0.05,0,0,'[{"id":"scorer_56kz22cpg4a6jkpc","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_6ci3dufyh7rhbhdk","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_cow6ec37akatkcmd","model":"small"},{"id":"scorer_r2nrfbtocye6u3jt","name":"overtime","version":1,"kind":"rule","config":{"rule":"Overtime","pinned":{"rule_id":"rule_7b5mghihcqhs36z6","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null},"lane":"prov_cow6ec37akatkcmd","model":"small"},{"id":"scorer_crrcdtwfnoir7nem","name":"remote","version":1,"kind":"remote","config":{"endpoint":"grader"},"lane":"endp_rhsdnjji6fepx547","model":""}]',6,4,2,0,0,0,0,NULL,NULL,0,0,0,NULL);
INSERT INTO "run" VALUES('run_fvabyce3npp4jdih','org_un5g2tv5zpfiyljk','2026-12-25 21:43:55.334202+00:00','EXPERIMENT','COMPLETED',NULL,NULL,NULL,0,0,NULL,NULL,NULL,12,'2026-12-25 21:43:55.925984+00:00',2,2,1,0,1622801073,0,0,0.0,0.05,0,1,'[{"id":"scorer_56kz22cpg4a6jkpc","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_6ci3dufyh7rhbhdk","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_cow6ec37akatkcmd","model":"small"}]',4,4,0,0,0,0,2,1000000,NULL,642400,8,0,NULL);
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
INSERT INTO "run_column" VALUES('rcol_2sf2ypkxl2cqafkk_00000000',0,NULL,'A','lab / small','f851ebb6588e60164682c8878e2d69df',NULL,0,NULL,217,250800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_cow6ec37akatkcmd","model":"small"},"hidden":[],"target":null,"provider_name":"lab","task":"write_cases"}','run_2sf2ypkxl2cqafkk');
INSERT INTO "run_column" VALUES('rcol_k5drinq2ui5vfwhr_00000000',0,NULL,'A','lab / small','f851ebb6588e60164682c8878e2d69df',NULL,0,NULL,469,557700,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_cow6ec37akatkcmd","model":"small"},"hidden":[],"target":null,"provider_name":"lab","task":"judge_case"}','run_k5drinq2ui5vfwhr');
INSERT INTO "run_column" VALUES('rcol_j7jswc6cfgg4e5ur_00000000',0,'col_2esh4fl3snpk2yew','A','Prompt 1','7b1393e9da7315ad761350042fd24ff0',NULL,0,NULL,345,415800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_cow6ec37akatkcmd","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}},"hidden":["bodymarker7q"],"target":null,"provider_name":"lab","task":null}','run_j7jswc6cfgg4e5ur');
INSERT INTO "run_column" VALUES('rcol_j7jswc6cfgg4e5ur_00000001',1,'col_wr7gkwm6tor2ilac','B','Recorded 1','e145ffa902290f136f55604fb9af4df2',NULL,0,NULL,533,634700,0,0,'{"config":{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"},"hidden":["bodymarker7q"],"target":null,"provider_name":null,"task":null}','run_j7jswc6cfgg4e5ur');
INSERT INTO "run_column" VALUES('rcol_j7jswc6cfgg4e5ur_00000002',2,'col_q27so3im5itazckj','C','Target 1','06e872ae458ebfd3fa4823f2b0921c23',NULL,0,NULL,972,4451700,0,0,'{"config":{"kind":"TARGET","target_id":"endp_kn7bxj2b76oy7fs6"},"hidden":["bodymarker7q"],"target":{"body":{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"},"reply_path":"reply","conditions":[{"name":"calm","values":{"tone":"bodymarker7q"}}]},"provider_name":"app","task":null}','run_j7jswc6cfgg4e5ur');
INSERT INTO "run_column" VALUES('rcol_qu2i6ro2classya2_00000000',0,'col_2esh4fl3snpk2yew','A','Prompt 1','7b1393e9da7315ad761350042fd24ff0',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_cow6ec37akatkcmd","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}}},"hidden":["bodymarker7q"],"target":null,"provider_name":"lab","task":null}','run_qu2i6ro2classya2');
INSERT INTO "run_column" VALUES('rcol_qu2i6ro2classya2_00000001',1,'col_wr7gkwm6tor2ilac','B','Recorded 1','e145ffa902290f136f55604fb9af4df2',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"RECORDED","extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}"},"hidden":["bodymarker7q"],"target":null,"provider_name":null,"task":null}','run_qu2i6ro2classya2');
INSERT INTO "run_column" VALUES('rcol_qu2i6ro2classya2_00000002',2,'col_q27so3im5itazckj','C','Target 1','06e872ae458ebfd3fa4823f2b0921c23',NULL,0,NULL,0,0,0,0,'{"config":{"kind":"TARGET","target_id":"endp_kn7bxj2b76oy7fs6"},"hidden":["bodymarker7q"],"target":{"body":{"input":"{{question}}","note":"bodymarker7q","tone":"{{tone}}"},"reply_path":"reply","conditions":[{"name":"calm","values":{"tone":"bodymarker7q"}}]},"provider_name":"app","task":null}','run_qu2i6ro2classya2');
INSERT INTO "run_column" VALUES('rcol_fvabyce3npp4jdih_00000000',0,NULL,'A','Variant 1','4fe426c127a81f24601007725a400479',NULL,0,500000,270,327800,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_cow6ec37akatkcmd","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}]},"hidden":[],"target":null,"provider_name":"lab","task":null}','run_fvabyce3npp4jdih');
INSERT INTO "run_column" VALUES('rcol_fvabyce3npp4jdih_00000001',1,NULL,'B','Variant 2','a3fdfa81a2cedc1eb6e8f126adc78a5d',NULL,0,500000,258,314600,0,0,'{"config":{"kind":"PROMPT","provider_id":"prov_cow6ec37akatkcmd","model":"small","messages":[{"role":"user","content":"{{question}}"}]},"hidden":[],"target":null,"provider_name":"lab","task":null}','run_fvabyce3npp4jdih');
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
INSERT INTO "run_row" VALUES('rrow_2sf2ypkxl2cqafkk_00000000',0,'aa7d96b64ebe1f391b1a3d05d8919fb3',NULL,NULL,'{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","count":1,"existing":["bodymarker7q","doomed bodymarker7q"]}','rule_7b5mghihcqhs36z6',0,'run_2sf2ypkxl2cqafkk');
INSERT INTO "run_row" VALUES('rrow_k5drinq2ui5vfwhr_00000000',0,'ecade286bef2d968999c39bfa17bd10a','"DENY"','{"rule":"Overtime","case":"long","reviewed":true,"own_judge":0,"judges":[0],"basis":"658659b6a20b5b72fbab820abb300996"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"CODE","sample_input":"bodymarker7q"}','case_nhyjr7ck6natow74',0,'run_k5drinq2ui5vfwhr');
INSERT INTO "run_row" VALUES('rrow_k5drinq2ui5vfwhr_00000001',1,'654d12f661541549d7e3261bf5f7caed','"DENY"','{"rule":"Overtime","case":"broken","reviewed":true,"own_judge":0,"judges":[0],"basis":"dd27a040660715386a8c7142c5b9094a"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"CODE","sample_input":"doomed bodymarker7q"}','case_bxfmhifdpyw4r45j',1,'run_k5drinq2ui5vfwhr');
INSERT INTO "run_row" VALUES('rrow_k5drinq2ui5vfwhr_00000002',2,'f94946858d718c22a148d6f24027d137','"DENY"','{"rule":"Overtime","case":"new 0","reviewed":false,"own_judge":0,"judges":[0],"basis":"3ebd5442da715cab6bfd1c075f0e04ab"}','{"statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","input_type":"FACTS","sample_input":"cell_2sf2ypkxl2cqafkk_00000000 bodymarker7q"}','case_55h7tefofts635dd',2,'run_k5drinq2ui5vfwhr');
INSERT INTO "run_row" VALUES('rrow_j7jswc6cfgg4e5ur_00000000',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_mjsvednnxot4zbzy_0',0,'run_j7jswc6cfgg4e5ur');
INSERT INTO "run_row" VALUES('rrow_j7jswc6cfgg4e5ur_00000001',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_mjsvednnxot4zbzy_1',1,'run_j7jswc6cfgg4e5ur');
INSERT INTO "run_row" VALUES('rrow_qu2i6ro2classya2_00000000',0,'b2d07a928104668dac4277fa863719c1','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_mjsvednnxot4zbzy_0',0,'run_qu2i6ro2classya2');
INSERT INTO "run_row" VALUES('rrow_qu2i6ro2classya2_00000001',1,'eba5d01823d532e96f9c3e13a8e0ce30','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','row_mjsvednnxot4zbzy_1',1,'run_qu2i6ro2classya2');
INSERT INTO "run_row" VALUES('rrow_fvabyce3npp4jdih_00000000',0,'dca05a036b2d996fea3d19d9e6931457','"answer bodymarker7q"','{"bodymarker7q":"bodymarker7q"}','{"question":"kept bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','drow_d3f2kqlhpnh4loa2_0',0,'run_fvabyce3npp4jdih');
INSERT INTO "run_row" VALUES('rrow_fvabyce3npp4jdih_00000001',1,'633fb48c1808483cb6873c8f8c5c290a','"answer bodymarker7q Bearer [redacted]"','{"bodymarker7q":"bodymarker7q"}','{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"}','drow_d3f2kqlhpnh4loa2_1',1,'run_fvabyce3npp4jdih');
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
INSERT INTO "scorer" VALUES('scorer_56kz22cpg4a6jkpc','org_un5g2tv5zpfiyljk','2026-12-25 21:43:53.593543+00:00','mentions','contains',2,'{"value":"bodymarker7q"}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_6ci3dufyh7rhbhdk','org_un5g2tv5zpfiyljk','2026-12-25 21:43:53.682816+00:00','kind','judge',1,'{"rubric":"Is it kind? bodymarker7q"}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_r2nrfbtocye6u3jt','org_un5g2tv5zpfiyljk','2026-12-25 21:43:53.719128+00:00','overtime','rule',1,'{"rule":"Overtime","pinned":{"rule_id":"rule_7b5mghihcqhs36z6","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null}}',NULL,NULL);
INSERT INTO "scorer" VALUES('scorer_crrcdtwfnoir7nem','org_un5g2tv5zpfiyljk','2026-12-25 21:43:53.747883+00:00','remote','remote',1,'{"endpoint":"grader"}',NULL,NULL);
CREATE TABLE "scorer_version" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "version" INT NOT NULL,
    "kind" VARCHAR(64) NOT NULL,
    "config" TEXT NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "scorer_id" VARCHAR(64) NOT NULL REFERENCES "scorer" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_scorer_vers_scorer__85dcd0" UNIQUE ("scorer_id", "version")
);
INSERT INTO "scorer_version" VALUES('sver_gvzjtxku6l44powg',1,'contains','{"value":"old bodymarker7q"}','2026-12-25 21:43:53.599701+00:00','scorer_56kz22cpg4a6jkpc');
INSERT INTO "scorer_version" VALUES('sver_e6ebwoqpvpd2gann',2,'contains','{"value":"bodymarker7q"}','2026-12-25 21:43:53.628517+00:00','scorer_56kz22cpg4a6jkpc');
INSERT INTO "scorer_version" VALUES('sver_kg724pk3p3echnas',1,'judge','{"rubric":"Is it kind? bodymarker7q"}','2026-12-25 21:43:53.683442+00:00','scorer_6ci3dufyh7rhbhdk');
INSERT INTO "scorer_version" VALUES('sver_zi3gyztg6poa2lbi',1,'rule','{"rule":"Overtime","pinned":{"rule_id":"rule_7b5mghihcqhs36z6","statement":"Overtime must not exceed 45 hours.","modality":"MUST","severity":"MEDIUM","provider":null,"model":null}}','2026-12-25 21:43:53.723407+00:00','scorer_r2nrfbtocye6u3jt');
INSERT INTO "scorer_version" VALUES('sver_oygio6xly2obaqrm',1,'remote','{"endpoint":"grader"}','2026-12-25 21:43:53.750122+00:00','scorer_crrcdtwfnoir7nem');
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
INSERT INTO "snapshot" VALUES('snap_g7jfetpo77ra2hyy','org_un5g2tv5zpfiyljk','2026-12-25 21:43:54.887101+00:00','Triage',NULL,3,2,14692,'2026-12-25 21:43:58.630452+00:00');
INSERT INTO "snapshot" VALUES('snap_sx5iypggytmkk5yv','org_un5g2tv5zpfiyljk','2026-12-25 21:43:56.170886+00:00','Snapshot','snap_g7jfetpo77ra2hyy',1,1,183,'2026-12-25 21:43:58.648838+00:00');
CREATE TABLE "snapshot_content" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "payload" TEXT NOT NULL,
    "snapshot_id" VARCHAR(64) NOT NULL REFERENCES "snapshot" ("id") ON DELETE CASCADE
);
INSERT INTO "snapshot_content" VALUES('snap_g7jfetpo77ra2hyy','{"format":"proofboard.snapshot/1","name":"Triage","board":{"id":"board_mpcfczmv6oulrks5","column_count":3,"row_count":2},"columns":[{"letter":"A","name":"Prompt 1","kind":"PROMPT","provider_id":"prov_cow6ec37akatkcmd","model":"small","messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}},"extract":null,"output":null,"target_id":null,"provider_name":"lab","target_name":null},{"letter":"B","name":"Recorded 1","kind":"RECORDED","provider_id":null,"model":null,"messages":[],"params":{},"tools":null,"response_format":null,"extract":{"regex":".*bodymarker7q"},"output":"{{bodymarker7q}}","target_id":null,"provider_name":null,"target_name":null},{"letter":"C","name":"Target 1","kind":"TARGET","provider_id":null,"model":null,"messages":[],"params":{},"tools":null,"response_format":null,"extract":null,"output":null,"target_id":"endp_kn7bxj2b76oy7fs6","provider_name":null,"target_name":"app"}],"rows":[{"index":0,"input":{"question":"first bodymarker7q","bodymarker7q":"recorded bodymarker7q"},"expected_output":"answer bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}},{"index":1,"input":{"question":"doomed bodymarker7q","bodymarker7q":"recorded bodymarker7q"},"expected_output":"answer bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}}],"scorers":[{"id":"scorer_56kz22cpg4a6jkpc","name":"mentions","kind":"contains","version":2,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_6ci3dufyh7rhbhdk","name":"kind","kind":"judge","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_r2nrfbtocye6u3jt","name":"overtime","kind":"rule","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true},{"id":"scorer_crrcdtwfnoir7nem","name":"remote","kind":"remote","version":1,"value_type":"BOOLEAN","low":0.0,"high":1.0,"higher_is_better":true}],"results":[{"row":0,"column":0,"repeat":0,"status":"DONE","stale":false,"output":"answer bodymarker7q Bearer [redacted]","reasoning":"bodymarker7q Bearer [redacted]","tool_calls":[{"name":"bodymarker7q","arguments":{"q":"bodymarker7q"}}],"trials":null,"model":"small","finish_reason":"TOOL_CALLS","usage":{"input_tokens":11,"output_tokens":8,"estimated":false},"cost":"0.0000297","latency_ms":15,"error":null,"scores":[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0001309","latency_ms":18,"error":null},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0002552","latency_ms":25,"error":null},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":17,"error":null}]},{"row":0,"column":1,"repeat":0,"status":"DONE","stale":false,"output":"recorded bodymarker7q","reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":null,"scores":[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.0001287","latency_ms":18,"error":null},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.000253","latency_ms":17,"error":null},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":12,"error":null}]},{"row":0,"column":2,"repeat":0,"status":"DONE","stale":false,"output":"answer bodymarker7q [redacted]","reasoning":null,"tool_calls":[],"trials":[{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":14,"error":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":20,"error":null},{"condition":"calm","output":"answer bodymarker7q [redacted]","latency_ms":9,"error":null}],"model":null,"finish_reason":"STOP","usage":null,"cost":"0.0033","latency_ms":9,"error":null,"scores":[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it.","model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","cost":"0.0003894","latency_ms":61,"error":null},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q Bearer [redacted]","model":"small","cost":"0.0007623","latency_ms":34,"error":null},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":"The mean of the 3 of 3 replies that decided it. The last: bodymarker7q [redacted]","model":null,"cost":null,"latency_ms":21,"error":null}]},{"row":1,"column":0,"repeat":0,"status":"FAILED","stale":false,"output":null,"reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]"},"scores":[]},{"row":1,"column":1,"repeat":0,"status":"DONE","stale":false,"output":"recorded bodymarker7q","reasoning":null,"tool_calls":[],"trials":null,"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":null,"scores":[{"scorer_id":"scorer_56kz22cpg4a6jkpc","scorer_name":"mentions","scorer_version":2,"outcome":"SCORED","value":1.0,"passed":true,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":null},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","scorer_name":"kind","scorer_version":1,"outcome":"FAILED","value":null,"passed":null,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q Bearer [redacted]"}},{"scorer_id":"scorer_r2nrfbtocye6u3jt","scorer_name":"overtime","scorer_version":1,"outcome":"SCORED","value":0.0,"passed":false,"label":"DENY","reasoning":"bodymarker7q Bearer [redacted]","model":"small","cost":"0.000253","latency_ms":23,"error":null},{"scorer_id":"scorer_crrcdtwfnoir7nem","scorer_name":"remote","scorer_version":1,"outcome":"FAILED","value":null,"passed":null,"label":null,"reasoning":null,"model":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}}]},{"row":1,"column":2,"repeat":0,"status":"FAILED","stale":false,"output":null,"reasoning":null,"tool_calls":[],"trials":[{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}},{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}},{"condition":"calm","output":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"}}],"model":null,"finish_reason":null,"usage":null,"cost":null,"latency_ms":null,"error":{"code":"BAD_REQUEST","message":"The server answered 400: Refused: bodymarker7q [redacted]"},"scores":[]}],"summaries":[{"column":0,"is_baseline":true,"done":1,"failed":1,"skipped":0,"mean_latency_ms":15,"verdict":null,"usage":{"input_tokens":11,"output_tokens":8,"estimated":false},"cost":"0.0000297","judge_cost":null,"metrics":[{"scorer_id":"scorer_56kz22cpg4a6jkpc","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_r2nrfbtocye6u3jt","n":1,"unscored":1,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.7934506856227626},{"scorer_id":"scorer_crrcdtwfnoir7nem","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[]},{"column":1,"is_baseline":false,"done":2,"failed":0,"skipped":0,"mean_latency_ms":null,"verdict":"There is no clear winner: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out.","usage":{"input_tokens":0,"output_tokens":0,"estimated":false},"cost":null,"judge_cost":null,"metrics":[{"scorer_id":"scorer_56kz22cpg4a6jkpc","n":2,"unscored":0,"unstable":0,"failures":0,"mean":1.0,"low":0.34238022750665315,"high":1.0},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","n":1,"unscored":1,"unstable":0,"failures":1,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_r2nrfbtocye6u3jt","n":2,"unscored":0,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.6576197724933469},{"scorer_id":"scorer_crrcdtwfnoir7nem","n":1,"unscored":1,"unstable":0,"failures":1,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[{"scorer_id":"scorer_56kz22cpg4a6jkpc","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_r2nrfbtocye6u3jt","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_crrcdtwfnoir7nem","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: B is level with A (-83 to +83); more rows could still show a difference; 1 row was left out."}]},{"column":2,"is_baseline":false,"done":1,"failed":1,"skipped":0,"mean_latency_ms":9,"verdict":"There is no clear winner: C is level with A (-83 to +83), at 111 times the cost and 0.6 times the latency; more rows could still show a difference; 1 row was left out.","usage":{"input_tokens":0,"output_tokens":0,"estimated":false},"cost":"0.0033","judge_cost":null,"metrics":[{"scorer_id":"scorer_56kz22cpg4a6jkpc","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0},{"scorer_id":"scorer_r2nrfbtocye6u3jt","n":1,"unscored":1,"unstable":0,"failures":0,"mean":0.0,"low":0.0,"high":0.7934506856227626},{"scorer_id":"scorer_crrcdtwfnoir7nem","n":1,"unscored":1,"unstable":0,"failures":0,"mean":1.0,"low":0.20654931437723745,"high":1.0}],"comparisons":[{"scorer_id":"scorer_56kz22cpg4a6jkpc","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: C is level with A (-83 to +83), at 111 times the cost and 0.6 times the latency; more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_6ci3dufyh7rhbhdk","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: C is level with A (-83 to +83), at 111 times the cost and 0.6 times the latency; more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_r2nrfbtocye6u3jt","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: C is level with A (-83 to +83), at 111 times the cost and 0.6 times the latency; more rows could still show a difference; 1 row was left out."},{"scorer_id":"scorer_crrcdtwfnoir7nem","wins":0,"losses":0,"ties":1,"difference":0.0,"low":-0.8339942075755342,"high":0.8339942075755342,"decision":"INCONCLUSIVE","p_value":1.0,"rows_needed":null,"left_out":1,"failures_could_change":false,"anytime":false,"sentence":"There is no clear winner: C is level with A (-83 to +83), at 111 times the cost and 0.6 times the latency; more rows could still show a difference; 1 row was left out."}]}]}','snap_g7jfetpo77ra2hyy');
INSERT INTO "snapshot_content" VALUES('snap_sx5iypggytmkk5yv','{"columns":[{"messages":[{"role":"system","content":"Be brief. bodymarker7q"},{"role":"user","content":"{{question}}"}]}],"rows":[{"input":"bodymarker7q"}],"results":["bodymarker7q"]}','snap_sx5iypggytmkk5yv');
CREATE TABLE "snapshot_lineage" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "snapshot_id" VARCHAR(64) NOT NULL,
    "board_id" VARCHAR(64) NOT NULL REFERENCES "board" ("id") ON DELETE CASCADE
);
INSERT INTO "snapshot_lineage" VALUES('board_mpcfczmv6oulrks5','snap_g7jfetpo77ra2hyy','board_mpcfczmv6oulrks5');
CREATE TABLE "store_value" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "value" TEXT NOT NULL
);
INSERT INTO "store_value" VALUES('secret_key_proof','gAAAAABrLuOVaRbwCZDwVVKjtqh9H1pRyYTcxd-zvM_cf4dGIiyIccpuyUYZcxSuEQc8Y3EitYcWGwOr6GNDv64on_sUAYwcM-snPpB3O0iEWxk_-I9ykqg=');
CREATE TABLE "suite" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "version_count" INT NOT NULL,
    "updated_at" TIMESTAMP NOT NULL
);
INSERT INTO "suite" VALUES('suite_zkkavc4chqkn27n3','org_un5g2tv5zpfiyljk','2026-12-25 21:43:55.126081+00:00','Release',1,'2026-12-25 21:43:55.168255+00:00');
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
INSERT INTO "suite_version" VALUES('suitever_apntbhpu5audcp6j','org_un5g2tv5zpfiyljk','2026-12-25 21:43:55.128738+00:00',2,1,'review','dataset_mloj3cg32vmzp4oo','Tickets','dver_eqwtiwuyuqrpjkgd',1,NULL,0.0,0.95,1000000,'{"scorer_56kz22cpg4a6jkpc":null,"scorer_6ci3dufyh7rhbhdk":null}','[{"id":"scorer_56kz22cpg4a6jkpc","name":"mentions","version":2,"kind":"contains","config":{"value":"bodymarker7q"},"lane":null,"model":""},{"id":"scorer_6ci3dufyh7rhbhdk","name":"kind","version":1,"kind":"judge","config":{"rubric":"Is it kind? bodymarker7q"},"lane":"prov_cow6ec37akatkcmd","model":"small"}]','suite_zkkavc4chqkn27n3');
CREATE TABLE "tool" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "organization_id" VARCHAR(64) NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "name" TEXT NOT NULL,
    "definition" TEXT NOT NULL
);
INSERT INTO "tool" VALUES('tool_nlonpj3ggrm5qwk5','org_un5g2tv5zpfiyljk','2026-12-25 21:43:52.693392+00:00','look_up','{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}');
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'models','0001_initial','2026-12-25 21:43:49.651272+00:00');
CREATE TABLE "trace_text" (
    "id" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "content" TEXT NOT NULL,
    "trace_id" VARCHAR(64) NOT NULL REFERENCES "recorded_trace" ("id") ON DELETE CASCADE
);
INSERT INTO "trace_text" VALUES('trace_um3yudsj323a7s5s','{"messages":[{"role":"user","content":"bodymarker7q","name":"bodymarker7q"}],"params":{"stop":["bodymarker7q"]},"tools":[{"type":"function","function":{"name":"look_up","description":"bodymarker7q","parameters":{}}}],"response_format":{"type":"json_schema","json_schema":{"name":"reply","schema":{"description":"bodymarker7q"}}},"output":"bodymarker7q","reasoning":"bodymarker7q","tool_calls":[{"name":"bodymarker7q","arguments":"bodymarker7q"}],"error_message":null,"expected_output":"bodymarker7q","metadata":{"bodymarker7q":"bodymarker7q"}}','trace_um3yudsj323a7s5s');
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
