import json
from dataclasses import asdict, replace

from playwright.async_api import expect

from app.core.limits import Limits
from app.files.boards.reader import read_board_file
from app.submissions.submission import Submission
from tests.support.board_page import cell, run_button
from tests.support.editing import make_board

COLUMNS = [{"name": name, "output": f"{{{{{name}}}}}"} for name in ("old", "new")]


def invoice(row):
    """`old` has the first ten vendors wrong, and `new` the last ten totals."""
    old, new = {"vendor": "?" if row < 10 else "Acme", "total": 12.5}, {"vendor": "Acme", "total": 12.5}
    new["total"] += row >= 20
    return {"old": json.dumps(old), "new": json.dumps(new), "vendor": "Acme", "total": "12.50"}


async def test_a_worse_field_leads_to_its_rows_and_picked_rows_give_no_verdict(page, api, axe, tmp_path):
    made = await api.mutate("createScorer", "scorer { id }", name="fields", kind="fields")
    board = await make_board(api, columns=COLUMNS, scorerIds=[made["scorer"]["id"]])
    rows = tmp_path / "invoices.json"
    rows.write_text(json.dumps(list(map(invoice, range(30)))))
    await page.goto(f"/boards/{board['id']}")
    await page.get_by_role("button", name="Add rows").first.click()
    await page.get_by_role("menuitem", name="Import a file").click()
    await page.get_by_label("Row file").set_input_files(rows)
    for header in ("vendor", "total"):
        await page.get_by_role("combobox", name=header).select_option("Field of the expected output")
    await page.get_by_role("button", name="Import 30 rows").click()
    await expect(cell(page, 1, "expected")).to_contain_text("12.50")
    await run_button(page).click()

    verdict = page.get_by_role("region", name="Verdict")
    await expect(verdict).to_contain_text("But new is worse on the field “total” (-33 points on 30 rows).")
    await page.get_by_role("button", name="Slices").click()
    await page.get_by_role("figure", name="By field").get_by_role("button", name="total").click()
    await expect(cell(page, 1, "number")).to_have_text("21")
    await expect(cell(page, 1, "B")).to_contain_text("fields: total")
    await axe(page)

    mapping = {"file": rows.name, "expected_output": ["vendor", "total"]}
    path = tmp_path / "board.json"
    path.write_text(json.dumps({"columns": COLUMNS, "rows": mapping, "scorers": ["fields"]}))
    file = replace(read_board_file(path, Limits()), source=None)
    started = await api.request("POST", "/api/v1/runs", json=asdict(Submission(file, row_numbers=[2, 25])))
    await page.goto(f"/runs/{started.json['id']}")
    await expect(verdict).to_contain_text("picked by hand. Against old, new won 1, lost 1 and tied 0.")
    await expect(page.get_by_role("table", name="Results")).to_contain_text("No verdict")
