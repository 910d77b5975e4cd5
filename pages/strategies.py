from noisyviz.hosts.streamlit.page import show
from noisyviz.screens.strategies.page import SCREEN

show(SCREEN)
