-- A database of format 1, with a finished and a paused run. Never regenerate it: it stands for users' data.
PRAGMA application_id = 1517831275;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE attempt (
    run TEXT NOT NULL,
    position INTEGER NOT NULL,
    repeat INTEGER NOT NULL,
    number INTEGER NOT NULL,
            follows INTEGER,
            carried_turns INTEGER NOT NULL,
            PRIMARY KEY (run, position, repeat, number),
            FOREIGN KEY (run) REFERENCES run (id) ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO "attempt" VALUES('5e7abed0',1,0,1,NULL,0);
INSERT INTO "attempt" VALUES('5e7abed0',2,0,1,NULL,0);
INSERT INTO "attempt" VALUES('5e7abed0',3,0,1,NULL,0);
INSERT INTO "attempt" VALUES('f23a7cf3',0,0,1,NULL,0);
INSERT INTO "attempt" VALUES('f23a7cf3',0,0,2,NULL,0);
INSERT INTO "attempt" VALUES('f23a7cf3',1,0,1,NULL,0);
INSERT INTO "attempt" VALUES('f23a7cf3',2,0,1,NULL,0);
INSERT INTO "attempt" VALUES('f23a7cf3',3,0,1,NULL,0);
CREATE TABLE instance (
            paper TEXT NOT NULL REFERENCES paper ON DELETE CASCADE,
            position INTEGER NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (paper, position));
INSERT INTO "instance" VALUES('da30d6278130686fb44fcbe1f76150fe3adc06b7017a74ded7fcca0f87d7c35a',0,'{"id":"q1","question":"q1","family":"q1","dimension":"a","title":"What is 1 + 100?","locale":"en","difficulty":null,"weight":1.0,"chain":null,"kind":"text","task":"{\"prompt\":\"What is 1 + 100?\",\"system\":null,\"max_tokens\":null,\"grader\":{\"type\":\"math\",\"answer\":\"101\",\"tolerance\":null},\"answer_line\":false,\"reference\":null,\"also_right\":[],\"wrong\":[]}","interaction":"be11a2541132463bf5e4accc7c65eb9eccde85208cf6381f47a3d76847efbdc7","verifier":"8d5c595d04e90de08487f2c31d23eb3fc3e46bea983158e3329c7d063bcf5cf4"}');
INSERT INTO "instance" VALUES('da30d6278130686fb44fcbe1f76150fe3adc06b7017a74ded7fcca0f87d7c35a',1,'{"id":"q2","question":"q2","family":"q2","dimension":"b","title":"What is 2 + 100?","locale":"en","difficulty":null,"weight":1.0,"chain":null,"kind":"text","task":"{\"prompt\":\"What is 2 + 100?\",\"system\":null,\"max_tokens\":null,\"grader\":{\"type\":\"math\",\"answer\":\"102\",\"tolerance\":null},\"answer_line\":false,\"reference\":null,\"also_right\":[],\"wrong\":[]}","interaction":"461bf7a12e02c004d7b1be13dd4beaef622f7753738f2c76c290b78e1c4430b2","verifier":"a7751c9828b02fad18b0cb0ff20dd4639a7f87d9b94aca922426d229610c1869"}');
INSERT INTO "instance" VALUES('da30d6278130686fb44fcbe1f76150fe3adc06b7017a74ded7fcca0f87d7c35a',2,'{"id":"q3","question":"q3","family":"q3","dimension":"a","title":"What is 3 + 100?","locale":"en","difficulty":null,"weight":1.0,"chain":null,"kind":"text","task":"{\"prompt\":\"What is 3 + 100?\",\"system\":null,\"max_tokens\":null,\"grader\":{\"type\":\"math\",\"answer\":\"103\",\"tolerance\":null},\"answer_line\":false,\"reference\":null,\"also_right\":[],\"wrong\":[]}","interaction":"b030e7c74d79f82295f457ea8456580f787c5a55e476ff721b63bede07c8fc06","verifier":"0c3c0e35e3ca6214da737b21990142d1d4babc232b3dc43d76f68e161b7b52c5"}');
INSERT INTO "instance" VALUES('da30d6278130686fb44fcbe1f76150fe3adc06b7017a74ded7fcca0f87d7c35a',3,'{"id":"q4","question":"q4","family":"q4","dimension":"b","title":"What is 4 + 100?","locale":"en","difficulty":null,"weight":1.0,"chain":null,"kind":"text","task":"{\"prompt\":\"What is 4 + 100?\",\"system\":null,\"max_tokens\":null,\"grader\":{\"type\":\"math\",\"answer\":\"104\",\"tolerance\":null},\"answer_line\":false,\"reference\":null,\"also_right\":[],\"wrong\":[]}","interaction":"a05b8978b74579be7cf475a056eb25056fc33d987ac000932ccc920697ba47bf","verifier":"89e79b0f1da1e38300e297cf6ebcbf913f6e20c00021b512334b7b3b71c2844e"}');
CREATE TABLE paper (hash TEXT PRIMARY KEY, dimension_weights TEXT NOT NULL, sha256 TEXT NOT NULL);
INSERT INTO "paper" VALUES('da30d6278130686fb44fcbe1f76150fe3adc06b7017a74ded7fcca0f87d7c35a','{"a": 1.0, "b": 1.0}','ac0899e372557e2358a679a9dfd118f9b77f0d6f053aee62180134874c10b357');
CREATE TABLE run (
            sequence INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            batch TEXT NOT NULL,
            name TEXT NOT NULL,
            paper TEXT NOT NULL REFERENCES paper,
            plan TEXT NOT NULL,
            created_at REAL NOT NULL,
            status TEXT NOT NULL,
            pause_reason TEXT,
            facts TEXT,
            summary TEXT);
INSERT INTO "run" VALUES(1,'f23a7cf3','749c9a6044b1','model-a · sums','da30d6278130686fb44fcbe1f76150fe3adc06b7017a74ded7fcca0f87d7c35a','{"label":"model-a","target":{"type":"server","model":"model-a","urls":["http://127.0.0.1:45751/v1"],"api":"openai","preset":null,"key_env":null,"key_id":null,"headers":{},"body":{},"context":null,"unlisted":false,"prices":null},"settings":{"concurrency":4,"repeats":1,"max_tokens":16384,"thinking_cap":null,"time_limit_s":null,"accepted_context":null,"stall_timeout_s":300.0,"temperature":0.0,"top_p":1.0,"top_k":0,"min_p":0.0,"sampling_seed":1,"thinking":"default","system":null},"selection":{"files":["/questions/sums.jsonl"],"preset":"full","dimensions":[],"difficulties":[],"ids":[],"limit":null,"seed":1},"paper_name":"sums","grader_versions":{"text":1},"app_version":"0.1.0"}',1.79817946423381567e+09,'finished',NULL,'{"make":null,"build":null,"context":null,"slots":null,"supports_tools":null,"file":null}','{"total":{"score":75.0,"interval":[24.638131338649373,100.0],"questions":4,"counted":4},"dimensions":{"a":{"score":50.0,"interval":[3.021925863960419,96.9780741360396],"questions":2,"counted":2},"b":{"score":100.0,"interval":[25.9515903315098,100.0],"questions":2,"counted":2}},"marks":{"pass":3,"partial":0,"fail":1,"environment":0,"review":0,"pending":0},"content_accuracy":75.0,"retried":1,"adopted":[48,16,4,0],"spent":[60,20,5,0],"tokens_per_s":12608.2868000386,"first_token_s":0.04959038349988987,"notes":[]}');
INSERT INTO "run" VALUES(2,'5e7abed0','19f31ddc7416','model-a · sums','da30d6278130686fb44fcbe1f76150fe3adc06b7017a74ded7fcca0f87d7c35a','{"label":"model-a","target":{"type":"server","model":"model-a","urls":["http://127.0.0.1:45751/v1"],"api":"openai","preset":null,"key_env":null,"key_id":null,"headers":{},"body":{},"context":null,"unlisted":false,"prices":null},"settings":{"concurrency":1,"repeats":1,"max_tokens":16384,"thinking_cap":null,"time_limit_s":null,"accepted_context":null,"stall_timeout_s":300.0,"temperature":0.0,"top_p":1.0,"top_k":0,"min_p":0.0,"sampling_seed":1,"thinking":"default","system":null},"selection":{"files":["/questions/sums.jsonl"],"preset":"full","dimensions":[],"difficulties":[],"ids":[],"limit":null,"seed":1},"paper_name":"sums","grader_versions":{"text":1},"app_version":"0.1.0"}',1.79817946475411868101e+09,'paused','{"code":"server.bad_key","params":{"url":"http://127.0.0.1:45751/v1","detail":"HTTP 401: bad key"}}','{"make":null,"build":null,"context":null,"slots":null,"supports_tools":null,"file":null}','{"total":{"score":50.0,"interval":[7.9192740044433805,92.08072599555662],"questions":4,"counted":2},"dimensions":{"a":{"score":0.0,"interval":[0.0,80.1824972331238],"questions":2,"counted":1},"b":{"score":100.0,"interval":[19.817502766876203,100.0],"questions":2,"counted":1}},"marks":{"pass":1,"partial":0,"fail":1,"environment":0,"review":0,"pending":2},"content_accuracy":50.0,"retried":0,"adopted":[24,8,2,0],"spent":[24,8,2,0],"tokens_per_s":16103.578209961508,"first_token_s":0.00727422049976667,"notes":[]}');
CREATE TABLE saved_model (
            sequence INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            body TEXT NOT NULL);
INSERT INTO "saved_model" VALUES(1,'3d075b14','{"id":"3d075b14","target":{"type":"server","model":"model-a","urls":["http://127.0.0.1:45751/v1"],"api":"openai","preset":null,"key_env":null,"key_id":null,"headers":{},"body":{},"context":null,"unlisted":false,"prices":null}}');
CREATE TABLE step (id INTEGER PRIMARY KEY, 
    run TEXT NOT NULL,
    position INTEGER NOT NULL,
    repeat INTEGER NOT NULL,
    number INTEGER NOT NULL,
            type TEXT NOT NULL,
            sha256 TEXT NOT NULL,
            body TEXT NOT NULL,
            FOREIGN KEY (run, position, repeat, number) REFERENCES attempt ON DELETE CASCADE);
INSERT INTO "step" VALUES(1,'f23a7cf3',1,0,1,'exchange','cf8200ac52c901723f6c8cf2b956c2a108a82da5d453f5388be31a16d2263164','{"ask":{"messages":[{"role":"user","content":"What is 2 + 100?"}],"max_tokens":null},"request":{"url":"http://127.0.0.1:45751/v1/chat/completions","body":{"model":"model-a","messages":[{"role":"user","content":"What is 2 + 100?"}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16384,"temperature":0.0,"top_p":1.0,"seed":1,"top_k":0,"min_p":0.0}},"server":{"make":null,"build":null,"context":null,"slots":null,"supports_tools":null,"file":null},"reply":{"content":"The answer is 102.","reasoning":"","stop_reason":"complete","model":"model-a","usage":{"prompt_tokens":12,"completion_tokens":4},"timings":{"started_at":1798179464.3664756,"first_token_s":0.015085827999882895,"total_s":0.015347237999776553},"notes":[]}}');
INSERT INTO "step" VALUES(2,'f23a7cf3',0,0,1,'exchange','9cca0cbd1cc5f614f46febb491e2eda524ce922cb65f34fdc178e00c7a2fe32e','{"ask":{"messages":[{"role":"user","content":"What is 1 + 100?"}],"max_tokens":null},"request":{"url":"http://127.0.0.1:45751/v1/chat/completions","body":{"model":"model-a","messages":[{"role":"user","content":"What is 1 + 100?"}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16384,"temperature":0.0,"top_p":1.0,"seed":1,"top_k":0,"min_p":0.0}},"server":{"make":null,"build":null,"context":null,"slots":null,"supports_tools":null,"file":null},"reply":{"content":"The answer is 101.","reasoning":"","stop_reason":"complete","model":"model-a","usage":{"prompt_tokens":12,"completion_tokens":4},"timings":{"started_at":1798179464.3764515,"first_token_s":0.0836265809998622,"total_s":0.08379317299977629},"notes":[]}}');
INSERT INTO "step" VALUES(3,'f23a7cf3',3,0,1,'exchange','998d225143182ef756c69bfd3907872bdbeb9a237ea197e7175e4a4edd24921d','{"ask":{"messages":[{"role":"user","content":"What is 4 + 100?"}],"max_tokens":null},"request":{"url":"http://127.0.0.1:45751/v1/chat/completions","body":{"model":"model-a","messages":[{"role":"user","content":"What is 4 + 100?"}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16384,"temperature":0.0,"top_p":1.0,"seed":1,"top_k":0,"min_p":0.0}},"server":{"make":null,"build":null,"context":null,"slots":null,"supports_tools":null,"file":null},"reply":{"content":"The answer is 104.","reasoning":"","stop_reason":"complete","model":"model-a","usage":{"prompt_tokens":12,"completion_tokens":4},"timings":{"started_at":1798179464.3686259,"first_token_s":0.08409493899989684,"total_s":0.08442401599995719},"notes":[]}}');
INSERT INTO "step" VALUES(4,'f23a7cf3',2,0,1,'exchange','96023b482a48198eb008fcd9649ea6143539f9cef006a06d8cdcb8fae397f844','{"ask":{"messages":[{"role":"user","content":"What is 3 + 100?"}],"max_tokens":null},"request":{"url":"http://127.0.0.1:45751/v1/chat/completions","body":{"model":"model-a","messages":[{"role":"user","content":"What is 3 + 100?"}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16384,"temperature":0.0,"top_p":1.0,"seed":1,"top_k":0,"min_p":0.0}},"server":{"make":null,"build":null,"context":null,"slots":null,"supports_tools":null,"file":null},"reply":{"content":"The answer is 7.","reasoning":"","stop_reason":"complete","model":"model-a","usage":{"prompt_tokens":12,"completion_tokens":4},"timings":{"started_at":1798179464.367175,"first_token_s":0.09076057700031015,"total_s":0.09093436300008761},"notes":[]}}');
INSERT INTO "step" VALUES(5,'f23a7cf3',0,0,2,'exchange','ca8af4d1966992ae139edd3ae389cf00dbf4d7faca5e021fb4a62d7cd9f6e48c','{"ask":{"messages":[{"role":"user","content":"What is 1 + 100?"}],"max_tokens":null},"request":{"url":"http://127.0.0.1:45751/v1/chat/completions","body":{"model":"model-a","messages":[{"role":"user","content":"What is 1 + 100?"}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16384,"temperature":0.0,"top_p":1.0,"seed":1,"top_k":0,"min_p":0.0}},"server":{"make":null,"build":null,"context":null,"slots":null,"supports_tools":null,"file":null},"reply":{"content":"The answer is 101.","reasoning":"","stop_reason":"complete","model":"model-a","usage":{"prompt_tokens":12,"completion_tokens":4},"timings":{"started_at":1798179464.6250484,"first_token_s":0.008043722999900638,"total_s":0.00823120499990182},"notes":[]}}');
INSERT INTO "step" VALUES(6,'5e7abed0',1,0,1,'exchange','28bc3432fa6e35c818e4899f067d27c573d11a5efb6ad24c28af9451063bb2d3','{"ask":{"messages":[{"role":"user","content":"What is 2 + 100?"}],"max_tokens":null},"request":{"url":"http://127.0.0.1:45751/v1/chat/completions","body":{"model":"model-a","messages":[{"role":"user","content":"What is 2 + 100?"}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16384,"temperature":0.0,"top_p":1.0,"seed":1,"top_k":0,"min_p":0.0}},"server":{"make":null,"build":null,"context":null,"slots":null,"supports_tools":null,"file":null},"reply":{"content":"The answer is 102.","reasoning":"","stop_reason":"complete","model":"model-a","usage":{"prompt_tokens":12,"completion_tokens":4},"timings":{"started_at":1798179464.8049414,"first_token_s":0.008381445999930293,"total_s":0.008574407999731193},"notes":[]}}');
INSERT INTO "step" VALUES(7,'5e7abed0',2,0,1,'exchange','eeacd255832046d7b8e375c42908fb6e7d9debe89ad82d0c091953a5c4dffeb6','{"ask":{"messages":[{"role":"user","content":"What is 3 + 100?"}],"max_tokens":null},"request":{"url":"http://127.0.0.1:45751/v1/chat/completions","body":{"model":"model-a","messages":[{"role":"user","content":"What is 3 + 100?"}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16384,"temperature":0.0,"top_p":1.0,"seed":1,"top_k":0,"min_p":0.0}},"server":{"make":null,"build":null,"context":null,"slots":null,"supports_tools":null,"file":null},"reply":{"content":"The answer is 7.","reasoning":"","stop_reason":"complete","model":"model-a","usage":{"prompt_tokens":12,"completion_tokens":4},"timings":{"started_at":1798179464.8231754,"first_token_s":0.006166994999603048,"total_s":0.00634662099992056},"notes":[]}}');
INSERT INTO "step" VALUES(8,'5e7abed0',3,0,1,'failure','99d0d20d21e540a765e5ea72f5720b477f5eb1291ed92c219d187d4b83a986d0','{"cause":{"code":"server.bad_key","params":{"url":"http://127.0.0.1:45751/v1","detail":"HTTP 401: bad key"}},"request":{"url":"http://127.0.0.1:45751/v1/chat/completions","body":{"model":"model-a","messages":[{"role":"user","content":"What is 4 + 100?"}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16384,"temperature":0.0,"top_p":1.0,"seed":1,"top_k":0,"min_p":0.0}},"partial":null}');
CREATE TABLE verdict (id INTEGER PRIMARY KEY, 
    run TEXT NOT NULL,
    position INTEGER NOT NULL,
    repeat INTEGER NOT NULL,
    number INTEGER NOT NULL,
            grader_version INTEGER NOT NULL,
            effort TEXT NOT NULL,
            sha256 TEXT NOT NULL,
            body TEXT NOT NULL,
            FOREIGN KEY (run, position, repeat, number) REFERENCES attempt ON DELETE CASCADE);
INSERT INTO "verdict" VALUES(1,'f23a7cf3',1,0,1,1,'[[12,4,1,0],[12,4,1,0],3,0.0002614099998936581,0.015085827999882895,0.015347237999776553,[]]','19c556dd8e22ed2070d7fe933cb2664a183d3bf54ad95c65a351d366868eddf5','{"outcome":"graded","reason":{"code":"text.right","params":{"got":"102"}},"score":100.0,"stop_reason":"complete","content_correct":true,"checks":[{"name":{"code":"text.answer","params":{}},"passed":true,"expected":"102","got":"102","span":[14,17]}]}');
INSERT INTO "verdict" VALUES(2,'f23a7cf3',3,0,1,1,'[[12,4,1,0],[12,4,1,0],3,0.00032907700006035157,0.08409493899989684,0.08442401599995719,[]]','d812c1a7288e7cd4d452b6efd4c334238f7ad99b77380de0bd076e725d607a18','{"outcome":"graded","reason":{"code":"text.right","params":{"got":"104"}},"score":100.0,"stop_reason":"complete","content_correct":true,"checks":[{"name":{"code":"text.answer","params":{}},"passed":true,"expected":"104","got":"104","span":[14,17]}]}');
INSERT INTO "verdict" VALUES(3,'f23a7cf3',0,0,1,1,'[[12,4,1,0],[12,4,1,0],3,0.00016659199991408968,0.0836265809998622,0.08379317299977629,[]]','77ab5964953c72b4b1093d6c12bdf6b327fab296e92a81c5962df32cc1bf4852','{"outcome":"graded","reason":{"code":"text.right","params":{"got":"101"}},"score":100.0,"stop_reason":"complete","content_correct":true,"checks":[{"name":{"code":"text.answer","params":{}},"passed":true,"expected":"101","got":"101","span":[14,17]}]}');
INSERT INTO "verdict" VALUES(4,'f23a7cf3',2,0,1,1,'[[12,4,1,0],[12,4,1,0],3,0.0001737859997774649,0.09076057700031015,0.09093436300008761,[]]','98c7871607439a48a9ce0dc2a4f58183cc33fc7b0029d5a88eea4d393cc6cdd8','{"outcome":"graded","reason":{"code":"text.wrong","params":{"got":"7","expected":"103"}},"score":0.0,"stop_reason":"complete","content_correct":false,"checks":[{"name":{"code":"text.answer","params":{}},"passed":false,"expected":"103","got":"7","span":[14,15]}]}');
INSERT INTO "verdict" VALUES(5,'f23a7cf3',0,0,2,1,'[[12,4,1,0],[12,4,1,0],3,0.00018748200000118231,0.008043722999900638,0.00823120499990182,[]]','a8d09123e87954a4b66207a5753ae761a42a6a477a654ed24ea0168f4d053ade','{"outcome":"graded","reason":{"code":"text.right","params":{"got":"101"}},"score":100.0,"stop_reason":"complete","content_correct":true,"checks":[{"name":{"code":"text.answer","params":{}},"passed":true,"expected":"101","got":"101","span":[14,17]}]}');
INSERT INTO "verdict" VALUES(6,'5e7abed0',1,0,1,1,'[[12,4,1,0],[12,4,1,0],3,0.00019296199980090023,0.008381445999930293,0.008574407999731193,[]]','9ed233e9785c93cbaa5187a2fb42c851e6c7c5394136ca4fa95fe0e12154fd83','{"outcome":"graded","reason":{"code":"text.right","params":{"got":"102"}},"score":100.0,"stop_reason":"complete","content_correct":true,"checks":[{"name":{"code":"text.answer","params":{}},"passed":true,"expected":"102","got":"102","span":[14,17]}]}');
INSERT INTO "verdict" VALUES(7,'5e7abed0',2,0,1,1,'[[12,4,1,0],[12,4,1,0],3,0.00017962600031751208,0.006166994999603048,0.00634662099992056,[]]','f97be573b7db34ed1d04d3533c9f00b49599b4156b3f4f2ea02dfbf784d3f318','{"outcome":"graded","reason":{"code":"text.wrong","params":{"got":"7","expected":"103"}},"score":0.0,"stop_reason":"complete","content_correct":false,"checks":[{"name":{"code":"text.answer","params":{}},"passed":false,"expected":"103","got":"7","span":[14,15]}]}');
CREATE INDEX step_by_attempt ON step (run, position, repeat, number);
CREATE INDEX verdict_by_attempt ON verdict (run, position, repeat, number);
CREATE TRIGGER paper_is_never_edited BEFORE UPDATE ON paper
        BEGIN SELECT RAISE(ABORT, 'a stored paper is never edited'); END;
CREATE TRIGGER instance_is_never_edited BEFORE UPDATE ON instance
        BEGIN SELECT RAISE(ABORT, 'a stored instance is never edited'); END;
CREATE TRIGGER attempt_is_never_edited BEFORE UPDATE ON attempt
        BEGIN SELECT RAISE(ABORT, 'a stored attempt is never edited'); END;
CREATE TRIGGER step_is_never_edited BEFORE UPDATE ON step
        BEGIN SELECT RAISE(ABORT, 'a stored step is never edited'); END;
CREATE TRIGGER verdict_is_never_edited BEFORE UPDATE ON verdict
        BEGIN SELECT RAISE(ABORT, 'a stored verdict is never edited'); END;
CREATE TRIGGER attempt_is_kept_with_its_run BEFORE DELETE ON attempt
        WHEN EXISTS (SELECT 1 FROM run WHERE id = OLD.run)
        BEGIN SELECT RAISE(ABORT, 'a stored attempt is deleted only with its run'); END;
CREATE TRIGGER step_is_kept_with_its_run BEFORE DELETE ON step
        WHEN EXISTS (SELECT 1 FROM run WHERE id = OLD.run)
        BEGIN SELECT RAISE(ABORT, 'a stored step is deleted only with its run'); END;
CREATE TRIGGER verdict_is_kept_with_its_run BEFORE DELETE ON verdict
        WHEN EXISTS (SELECT 1 FROM run WHERE id = OLD.run)
        BEGIN SELECT RAISE(ABORT, 'a stored verdict is deleted only with its run'); END;
CREATE TRIGGER instance_is_kept_with_its_paper BEFORE DELETE ON instance
            WHEN EXISTS (SELECT 1 FROM paper WHERE hash = OLD.paper)
            BEGIN SELECT RAISE(ABORT, 'a stored instance is deleted only with its paper'); END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('run',2);
COMMIT;
