from noisyviz.hosts.streamlit.page import show
from noisyviz.screens.channel.page import SCREEN

show(SCREEN)
