from noisyviz.hosts.streamlit.page import show
from noisyviz.screens.lesson.page import SCREEN

show(SCREEN)
