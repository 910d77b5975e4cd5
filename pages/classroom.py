import streamlit as st

from noisyviz.hosts.server.classes import desk
from noisyviz.hosts.streamlit.page import show
from noisyviz.screens.classroom.page import screen

show(screen(desk(st.context.cookies.to_dict(), st.context.url or "")))
