"""Going through all the page's screens."""

import re

GROUPS = {
    "Tests": ("Datasets", "Suites"),
    "Results": ("Experiments", "Snapshots", "Wall"),
    "Judges": ("Rules", "Reviews"),
    "Production": ("Prompts", "Traces"),
}
SETTINGS = (
    "providers",
    "endpoints",
    "functions",
    "scorers",
    "tools",
    "webhooks",
    "people",
    "keys",
    "audit",
    "spend",
    "organization",
)


def screens_of(ids):
    """Every screen's address by a name, for the ids of `build_world`."""
    lists = ("datasets", "suites", "rules", "experiments", "traces", "snapshots", "wall", "rules/sandbox")
    return {
        **{name: f"/{name}" for name in (*lists, *(f"settings/{tab}" for tab in SETTINGS))},
        **{
            name: f"/{name}s/{ids[name]}"
            for name in ("board", "dataset", "suite", "rule", "experiment", "trace")
        },
        **{name: f"/{name}" for name in ("reviews", "prompts", "trash")},
        **{name: f"/boards/{ids['board']}/{name}" for name in ("history", "versions")},
        "home": "/",
        "prompt": f"/prompts/{ids['prompt_name']}",
        "deliveries": f"/settings/webhooks?id={ids['webhook']}",
        "labelling": f"/reviews/{ids['review']}/label",
        "run": f"/runs/{ids['run']}",
        "two runs": f"/runs/{ids['run']}/against/{ids['run']}",
        "review": f"/reviews/{ids['review']}",
        "snapshot": f"/s/{ids['snapshot']}",
        "side by side": f"/experiments/runs/{ids['run']}",
        "comparison": f"/experiments/{ids['second_experiment']}/against/{ids['experiment']}",
    }


_GO = """async (address) => {
    if (!window.requests) {
        const send = window.fetch;
        window.requests = new Set();
        window.fetch = (...given) => {
            const answer = send(...given);
            const read = answer.then((reply) => reply.clone().text()).catch(() => {});
            requests.add(read);
            read.then(() => requests.delete(read));
            return answer;
        };
    }
    history.pushState({...history.state, idx: history.state.idx + 1}, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
    do {
        await Promise.all(requests);
        for (const _ of [1, 2]) await new Promise((idle) => requestIdleCallback(idle));
    } while (requests.size || document.querySelector("main .spinner, main[aria-busy=true]"));
    return document.querySelector("main").innerText;
}"""


async def go(page, address):
    """As a link does, without loading the page anew. Gives the text once every request has been answered."""
    return await page.evaluate(_GO, address)


async def navigate(page, name):
    """Clicks an entry of the navigation, through its group's menu unless it stands alone."""
    bar = page.get_by_role("navigation", name="Main")
    group = next((group for group, names in GROUPS.items() if name in names), name)
    entry = bar.locator("> .button").filter(has_text=re.compile(f"^({name}|{group})$"))
    await entry.click()
    if await entry.get_attribute("aria-haspopup"):
        await bar.get_by_role("menuitem", name=re.compile(f"^{name}")).click()
