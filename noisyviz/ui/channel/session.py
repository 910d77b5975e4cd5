"""Channel's session."""

from noisyviz.ui.channel.picture import channel_scene
from noisyviz.ui.channel.state import State, on_stage, read_link, write_link
from noisyviz.ui.session import Session


class ChannelSession(Session[State]):
    name = "channel"
    read = staticmethod(read_link)
    write = staticmethod(write_link)
    on_stage = staticmethod(on_stage)
    scene = staticmethod(channel_scene)
