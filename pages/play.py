from noisyviz.hosts.streamlit.page import show
from noisyviz.screens.play.page import SCREEN

show(SCREEN)
