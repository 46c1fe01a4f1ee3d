"""What a gadget holds and `state()` leaves out."""


def table_of(gadget):
    return gadget._desk.evening.table


def last_events(gadget):
    return gadget._desk.evening.recent(1)[0].events


def dice_of(gadget):
    return gadget._cup.dice
