from noisyviz.hosts.streamlit.page import show
from noisyviz.screens.algorithms.page import SCREEN

show(SCREEN)
