"""Random use of two tabs, with late answers and reloads, loses no work. A seed replays its run."""

import os
from random import Random

from agreement import VIEW, check_all_agree
from handiwork import KINDS
from lockstep import ADDRESS_GAP_MS, LATE, PROMPT, Browser
from monkey import act
from playwright.sync_api import expect

SEED = int(os.environ.get("MAZEWRIGHT_SEED", "1"))
ACTIONS = int(os.environ.get("MAZEWRIGHT_FUZZ", "400")) * 3 // 10
PAUSES_MS = [0, 0, 20, 100, 400, 400, 1000, 7000]


class Person:
    """Acts at random, except that a finished piece of work is not edited while it is on show."""

    def __init__(self, visit, faults, seed):
        print(f"To replay this run, set MAZEWRIGHT_SEED={seed}")
        self.random = Random(seed)
        self.browser = Browser(visit, faults, self.random)
        self.tab, self.finished = self.browser.tabs[0], []
        self.may_be_arriving = True  # whether another document may be on its way to the view
        self.pause("start")

    @property
    def view(self):
        return self.tab.page.evaluate(VIEW)

    def pause(self, after):
        ms, is_late = self.random.choice(PAUSES_MS), self.random.random() < 0.5
        self.tab.step(after, ms, LATE if is_late else PROMPT, hears_news=not is_late)
        expect(self.tab.page.get_by_text("has been started again")).to_have_count(0)
        if not self.tab.is_waiting and ms >= ADDRESS_GAP_MS:
            self.may_be_arriving = False

    def may_edit(self):
        view = self.view
        if self.may_be_arriving and any(view in work.views for work in self.finished):
            self.tab.rest()
            self.may_be_arriving = False
        for work in self.finished:
            if self.view in work.views and work.is_on_show(self.tab.page):
                if self.random.random() < 0.6:
                    return False
                work.put_away(self.tab)
                return self.may_edit()
        return True

    def act(self):
        view = self.view
        action = act(self.tab.page, self.random, self.may_edit)
        self.may_be_arriving |= not action.startswith("view's")
        self.pause(action)
        self.may_be_arriving |= self.view != view

    def reload(self):
        self.tab.page.reload()
        self.may_be_arriving = True
        self.pause("reload")

    def change_tab(self):
        others = [tab for tab in self.browser.tabs if tab is not self.tab]
        self.tab = others[0] if others else self.browser.new_tab()
        self.may_be_arriving = True
        self.pause("come to this tab")

    def check(self):
        check_all_agree(self.tab, self.random)
        self.may_be_arriving = True

    def making(self, kind):
        def make():
            work = kind(self.random)
            work.make(self.tab)
            self.finished.append(work)
            self.may_be_arriving = False

        return make

    def do(self, deeds):
        for deed in self.random.sample(deeds, len(deeds)):
            deed()


def test_after_random_use_the_page_agrees_and_every_kind_of_work_is_whole(visit, faults):
    person = Person(visit, faults, SEED)
    person.do(
        [person.act] * ACTIONS
        + [person.reload, person.check, person.change_tab, person.change_tab] * (ACTIONS // 50)
        + [person.making(kind) for kind in KINDS]
    )
    person.check()
    person.reload()  # so that only what was stored is found
    for work in person.finished:
        work.find(person.tab)


def test_one_seed_takes_one_path(visit, faults):
    def log():
        person = Person(visit, faults, SEED)
        person.do([person.act] * 25)
        person.tab.page.close()
        return person.browser.log

    first = log()
    assert log() == first
    assert len({line[:20] for line in first}) > 8  # different states
