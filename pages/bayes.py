from noisyviz.hosts.streamlit.page import show
from noisyviz.screens.bayes.page import SCREEN

show(SCREEN)
