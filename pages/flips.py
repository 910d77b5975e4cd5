from noisyviz.hosts.streamlit.page import show
from noisyviz.screens.flips.page import SCREEN

show(SCREEN)
