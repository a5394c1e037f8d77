"""How to make one decision in each game, by tapping."""


def cool_runnings(screen):
    """Runs with the highest card. Takes every hit."""
    cardless = screen.find(".actions .large:not(.commit)")
    if cardless.count():
        return screen.tap(cardless.first)
    numbers = [int(n.replace("−", "-")) for n in screen.cards.locator("b").all_inner_texts()]
    return screen.tap(screen.cards.nth(numbers.index(max(numbers))), "Slide Me", "Play the card")


def seven_dwarfs(screen):
    """Rolls, and spends a joker at the first chance."""
    screen.tap(screen.find(".choosing button").last)


def snow_tails(screen):
    """Brakes with the lowest card, and takes the route that is offered first."""
    first = (screen.cards.first, screen.find(".harness button").nth(1))
    screen.tap(*first, screen.find(".routes button").first, screen.find(".commit"))


def plainly(screen):
    screen.tap(screen.find(".choices button").last, "Play this move")


DECIDE = {"cool-runnings": cool_runnings, "seven-dwarfs": seven_dwarfs, "snow-tails": snow_tails}


def play_out(screen, decide):
    """For a screen with one seat, against bots."""
    ready = screen.find(".caption[data-seat] ~ .panel .choosing button:enabled, .standings")
    ready = ready.or_(screen.find(".actions .large:enabled")).first
    for _ in range(100):
        ready.wait_for()
        if screen.find(".standings").count():
            return
        version = screen.find(".table").get_attribute("data-version")
        decide(screen)
        screen.find(f'.table:not([data-version="{version}"])').wait_for()
    raise AssertionError("The game doesn't end.")
