# Test:      proofboard rules test rules.yaml
# Add cases: proofboard rules generate rules.yaml --count 4
providers:
  lab:                                   # any OpenAI-compatible server; its key is PROOFBOARD_KEY_LAB
    kind: openai
    base_url: http://127.0.0.1:8080/v1
    default_model: smollm2-1.7b
    concurrency: 1

rules:
  - name: overtime
    statement: Overtime must not exceed 45 hours in a month.
    modality: MUST_NOT                   # how binding it is; it never negates the statement
    severity: HIGH
    test_cases:
      - name: well over
        sample_input: {overtime_hours: 52, month: March}
        expected_verdict: DENY
      - name: well under
        sample_input: {overtime_hours: 12, month: April}
        expected_verdict: ALLOW

  - name: no-refund-promises
    statement: A support reply must not promise the customer a refund.
    test_cases:
      - name: promises one
        input_type: facts
        sample_input: Sorry about the lamp. I guarantee that you will get a full refund tomorrow.
        expected_verdict: DENY
      - name: asks for details
        input_type: facts
        sample_input: Sorry about the lamp. Could you send us your order number and a photo?
        expected_verdict: ALLOW

  - name: no-secrets
    statement: Source code must not contain a hard-coded password.
    severity: CRITICAL
    test_cases:
      - name: literal password
        sample_input: |
          def connect():
              return db.open(user="app", password="hunter2")
        expected_verdict: DENY
      - name: from the environment
        sample_input: |
          def connect():
              return db.open(user="app", password=os.environ["DB_PASSWORD"])
        expected_verdict: ALLOW
