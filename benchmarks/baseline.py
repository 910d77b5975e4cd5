"""Explore as one would first write it: `st.slider` and `st.plotly_chart`, on the same model."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

import noisyviz as nv
from noisyviz.model.inference.posterior import posterior_table

depth = int(st.query_params["depth"])
if "labels" not in st.session_state:
    st.session_state["labels"] = nv.deal(
        depth, 0.3, int(st.query_params["seed"])
    ).view.labels.copy()
    st.session_state["clicks"] = 0
labels = st.session_state["labels"]


def toggle() -> None:
    for point in st.session_state["tree"].selection.points:
        labels[point["point_index"]] ^= 1
    st.session_state["clicks"] += 1


p = st.slider("Assumed noise", 0.0, 0.5, 0.3, 0.002)
view = nv.View(nv.Tree.binary(depth), labels)
levels = np.repeat(np.arange(depth + 1), 2 ** np.arange(depth + 1))
xs = (np.arange(len(labels)) + 1.5) / 2**levels
children = np.arange(1, len(labels))
edge_xs, edge_ys = (
    np.stack([values[children], values[(children - 1) // 2], children * np.nan], 1).ravel()
    for values in (xs, -levels)
)
nodes = go.Scatter(x=xs, y=-levels, text=labels, mode="markers+text", marker_size=18)
title = f"{st.session_state['clicks']} clicks, p = {p}"
tree = go.Figure([go.Scatter(x=edge_xs, y=edge_ys, hoverinfo="skip"), nodes], {"title": title})
st.plotly_chart(tree, key="tree", on_select=toggle, selection_mode="points")

st.plotly_chart(go.Figure(go.Bar(y=nv.leaf_posterior(view, p))))
noises = np.linspace(0, 0.5, 251)
curve = go.Scatter(x=noises, y=posterior_table([view.weights((0,))], view.weights(()), noises)[0])
st.plotly_chart(go.Figure(curve).add_vline(p))
