from noisyviz.hosts.streamlit.page import show
from noisyviz.screens.machines.page import SCREEN

show(SCREEN)
