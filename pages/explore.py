from noisyviz.hosts.streamlit.page import show
from noisyviz.screens.explore.page import SCREEN

show(SCREEN)
